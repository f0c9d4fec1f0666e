#include "probe/handshake.hpp"

#include <netdb.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>

#include "system/descriptor.hpp"

namespace belay::probe {
namespace {

// Zero, or the errno.
int connect_socket(int socket, const addrinfo& address, Deadline deadline) {
  if (::connect(socket, address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS) {
    return errno;
  }
  int failure = ETIMEDOUT;
  socklen_t size = sizeof failure;
  if (await(socket, POLLOUT, deadline)) {
    getsockopt(socket, SOL_SOCKET, SO_ERROR, &failure, &size);
  }
  return failure;
}

// OpenSSL works on buffers here, since its own socket writes could raise SIGPIPE in the application.
Handshake negotiate(int socket, const std::string& host, const std::string& ca_file, Deadline deadline) {
  const Owned<SSL_CTX, SSL_CTX_free> context(SSL_CTX_new(TLS_client_method()));
  const Owned<SSL, SSL_free> session(SSL_new(context.get()));
  BIO* incoming = BIO_new(BIO_s_mem());
  BIO* outgoing = BIO_new(BIO_s_mem());
  SSL_set_bio(session.get(), incoming, outgoing);
  if (!is_ip_address(host)) {
    auto name = host;
    SSL_ctrl(session.get(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data());
  }
  std::array<char, 16384> buffer{};
  for (ssize_t received = 1; received > 0;) {
    ERR_clear_error();
    const bool wants_more = SSL_get_error(session.get(), SSL_connect(session.get())) == SSL_ERROR_WANT_READ;
    for (int size = 0; (size = BIO_read(outgoing, buffer.data(), buffer.size())) > 0;) {
      send(socket, buffer.data(), static_cast<std::size_t>(size), MSG_NOSIGNAL);
    }
    if (!wants_more) {
      break;
    }
    if (!await(socket, POLLIN, deadline)) {
      return {Handshake::End::timed_out};
    }
    received = recv(socket, buffer.data(), buffer.size(), 0);
    BIO_write(incoming, buffer.data(), static_cast<int>(received));
  }
  auto certificate = certificate_of(session.get(), ca_file);
  return {certificate ? Handshake::End::certificate : Handshake::End::not_tls, "", std::move(certificate)};
}

}  // namespace

bool await(int descriptor, short events, Deadline deadline) {
  for (pollfd wanted{descriptor, events, 0};;) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now()).count();
    const int ready = left > 0 ? poll(&wanted, 1, static_cast<int>(left)) : 0;
    if (ready >= 0 || errno != EINTR) {
      return ready > 0;
    }
  }
}

Handshake shake_hands(const std::string& host, int port, const std::string& ca_file,
                      std::chrono::milliseconds timeout) {
  const addrinfo hints{.ai_socktype = SOCK_STREAM};
  addrinfo* first = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &first) != 0) {
    return {Handshake::End::unreachable, "its name does not resolve"};
  }
  const Owned<addrinfo, freeaddrinfo> addresses(first);
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  int failure = 0;
  for (const addrinfo* address = first; address; address = address->ai_next) {
    const system::Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    failure = connect_socket(socket.number(), *address, deadline);
    if (failure == 0) {
      return negotiate(socket.number(), host, ca_file, deadline);
    }
  }
  return {failure == ETIMEDOUT ? Handshake::End::timed_out : Handshake::End::unreachable,
          system::system_reason(failure)};
}

}  // namespace belay::probe
