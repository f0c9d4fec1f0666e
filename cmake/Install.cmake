# What `cmake --install` gives beside the probe. scripts/package makes every package from that.
install(TARGETS belay)

# kubectl finds a plugin, and its completion, by these names on PATH.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
file(CREATE_LINK belay ${PROJECT_BINARY_DIR}/links/kubectl-belay SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/links/kubectl-belay TYPE BIN)
install(PROGRAMS packaging/completions/kubectl_complete-belay TYPE BIN)

add_custom_command(TARGET belay POST_BUILD COMMAND belay __man > belay.1 BYPRODUCTS belay.1)
install(FILES ${PROJECT_BINARY_DIR}/belay.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES packaging/completions/belay.bash DESTINATION ${data}/bash-completion/completions RENAME belay)
install(FILES packaging/completions/belay.zsh DESTINATION ${data}/zsh/site-functions RENAME _belay)
install(FILES packaging/completions/belay.fish DESTINATION ${data}/fish/vendor_completions.d)
install(DIRECTORY schemas DESTINATION ${data}/belay)
install(FILES README.md ARCHITECTURE.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
