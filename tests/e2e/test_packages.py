"""What scripts/package makes of the build under test, installed away from the checkout as a user would."""
import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import yaml

from support.command import BINARY, ROOT, Run
from support.shop import commit
from support.tools import tool, use_renderers

INCIDENT = [ROOT / "examples/incident/deployed.yaml", ROOT / "examples/incident/release.yaml"]
VERSION = yaml.safe_load((ROOT / "plugin.yaml").read_bytes())["version"]
URL = "https://downloads.example.com/belay?a&b"


def run(*command, check=False, **options):
    done = Run(subprocess.run(list(map(str, command)), capture_output=True, timeout=300, check=False, **options))
    assert not check or done.status == 0, done
    return done


def only(folder, pattern):
    [file] = folder.glob(pattern)
    return file


def unpacked(archive, folder):
    run("tar", "xf", archive, "-C", folder, check=True)
    return folder


def assert_plans_the_incident(*program):
    planned = run(*program, "plan", *INCIDENT)
    assert planned.status == 0 and "4 rungs, 2 rolls, no outage" in planned.out, planned
    assert run(*program, "diff", *INCIDENT).status == 4
    name = " ".join(Path(word).name for word in program)
    assert f"Usage: {name} plan [FROM] [TO]" in run(*program, "plan", "--help").out
    assert f"Run '{name} diff --help'" in run(*program, "diff").err
    assert "unreachable" in run(*program, "probe", "postgresql:///shop?host=" + os.getcwd(), "-o", "json").out


@pytest.fixture(scope="module")
def signer():
    """A GnuPG home with one key. Its path is short, since the agent's socket goes there."""
    with tempfile.TemporaryDirectory(dir="/tmp") as home:
        run("gpg", "--homedir", home, "--batch", "--passphrase=", "--quick-gen-key", "packager", "rsa2048", check=True)
        run("gpg", "--homedir", home, "--output", f"{home}/public.gpg", "--export", check=True)
        yield Path(home)
        run("gpgconf", "--homedir", home, "--kill", "gpg-agent")


@pytest.fixture(scope="module")
def dist(tmp_path_factory, signer):
    if not shutil.which("dpkg-query"):
        pytest.skip("the packages are made on Debian or Ubuntu")
    # scripts/build leaves a copy of the program it built.
    release = BINARY.parent / "release"
    is_copy = (release / "belay").exists() and (release / "belay").read_bytes() == BINARY.read_bytes()
    folder = tmp_path_factory.mktemp("dist")
    run(ROOT / "scripts/package", "--build", release if is_copy else BINARY.parent, "--out", folder, "--url", URL,
        "--sign", "packager", "--level", 1, env=os.environ | {"GNUPGHOME": str(signer)}, check=True)
    return folder


@pytest.fixture(scope="module")
def prefix(dist, tmp_path_factory):
    return only(unpacked(only(dist, "belay-*.tar.gz"), tmp_path_factory.mktemp("a prefix")), "belay-*")


@pytest.fixture
def on_path(prefix, monkeypatch):
    monkeypatch.setenv("PATH", f"{prefix / 'bin'}{os.pathsep}{os.environ['PATH']}")


@pytest.fixture(scope="module")
def plugin_folder(dist, tmp_path_factory):
    return unpacked(only(dist, "helm-*.tgz"), tmp_path_factory.mktemp("plugin"))


@pytest.fixture(params=[3, 4])
def helm(request, plugin_folder):
    program = tool(f"helm{request.param}", "helm")
    run(program, "plugin", "install", plugin_folder, check=True)
    return program


def test_every_file_has_its_checksum_and_one_version(dist, belay):
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=dist, check=True).out
    assert len(checked.splitlines()) == len(list(dist.iterdir())) - 1 == 8
    assert belay("profile", "list", "--profiles", only(dist, "profiles-*.tar.gz")).status == 0
    assert belay("--version").out == f"belay {VERSION}\n"
    recipe = (dist / "Containerfile").read_text()
    assert f"COPY {only(dist, '*.deb').name} " in recipe and "@" not in recipe


def test_the_tarball_needs_only_glibc(prefix, tmp_path):
    (tmp_path / "belay").symlink_to(prefix / "bin/belay")
    assert_plans_the_incident(tmp_path / "belay")
    loaded = [line.split()[0] for line in run("ldd", *prefix.glob("bin/belay*"), check=True).out.splitlines()
              if "=>" in line and str(prefix) not in line]
    assert set(loaded) <= {"libc.so.6", "libm.so.6", "libresolv.so.2"}
    assert (prefix / "share/doc/belay/third-party/libstdc++6.txt").exists()
    assert (prefix / "share/belay/schemas/reports/check.json").exists()
    assert list(prefix.glob("lib*/**/cmake/belay/belayConfig.cmake"))


def test_the_deb_names_its_libraries_and_runs(dist, tmp_path):
    deb = only(dist, "*.deb")
    depends = run("dpkg-deb", "--field", deb, "Depends", check=True).out
    assert "libc6" in depends and "libpq5" in depends and "libcurl4" in depends
    run("dpkg-deb", "--extract", deb, tmp_path, check=True)
    assert_plans_the_incident(tmp_path / "usr/bin/belay")


def test_the_deb_judges_a_pull_request_made_of_its_own_examples(dist, tmp_path, monkeypatch):
    use_renderers(monkeypatch)
    usr = tmp_path / "root/usr"
    run("dpkg-deb", "--extract", only(dist, "*.deb"), usr.parent, check=True)
    examples = usr / "share/doc/belay/examples"
    shutil.copytree(examples / "shop-1.0.0", tmp_path / "deploy/chart")
    monkeypatch.chdir(tmp_path / "deploy")
    shutil.copy(examples / "site.yaml", ".")
    shutil.copy(examples / "gitops/shop.yaml", ".")
    commit("deployed")
    assert run(usr / "bin/belay", "diff", "--base", "main").status == 0
    shutil.copytree(examples / "shop-2.0.0", "chart", dirs_exist_ok=True, copy_function=shutil.copy)
    judged = run(usr / "bin/belay", "diff", "--base", "main")
    assert judged.status == 4 and "version-skip" in judged.out, judged


@pytest.mark.usefixtures("on_path")
def test_kubectl_finds_the_plugin_and_completes_it():
    kubectl = tool("kubernetes", "kubectl")
    assert_plans_the_incident(kubectl, "belay")
    assert run(kubectl, "__complete", "belay", "guard", "p").out.startswith("policy\t")


def test_krew_installs_the_plugin_from_its_manifest(dist, tmp_path, monkeypatch):
    spec = yaml.safe_load((dist / "krew.yaml").read_bytes())["spec"]
    [platform], archive = spec["platforms"], only(dist, "kubectl-*.tar.gz")
    assert (spec["version"], platform["uri"]) == (f"v{VERSION}", f"{URL}/{archive.name}")
    assert platform["sha256"] == hashlib.sha256(archive.read_bytes()).hexdigest()
    monkeypatch.setenv("KREW_ROOT", str(tmp_path / "krew"))
    monkeypatch.setenv("KREW_NO_UPGRADE_CHECK", "1")
    run(tool("krew", "kubectl-krew"), "install", "--manifest", dist / "krew.yaml", "--archive", archive, check=True)
    monkeypatch.setenv("PATH", str(tmp_path / "krew" / "bin"))
    assert_plans_the_incident(tool("kubernetes", "kubectl"), "belay")


def test_helm_runs_the_plugin_and_completes_it(helm):
    assert_plans_the_incident(helm, "belay")
    assert run(helm, "__complete", "belay", "diff", "--output", "j").out.startswith("json\n")


def test_helm_4_verifies_the_signed_archive(dist, signer):
    program = tool("helm4", "helm")
    installed = run(program, "plugin", "install", only(dist, "helm-*.tgz"), "--keyring", signer / "public.gpg", check=True)
    assert "Signed by: packager" in installed.out
    assert_plans_the_incident(program, "belay")


def test_the_namespace_that_helm_swallows_counts_only_if_it_was_chosen(helm, tmp_path):
    (tmp_path / "db.yaml").write_text(INCIDENT[0].read_text("utf-8").replace("namespace: db", "labels: {}"))
    (tmp_path / "belay.yaml").write_text("namespace: filed")
    Path(os.environ["KUBECONFIG"]).write_text(json.dumps({
        "current-context": "a", "contexts": [{"name": "a", "context": {"cluster": "a", "namespace": "usual"}}],
        "clusters": [{"name": "a", "cluster": {"server": "https://127.0.0.1:1"}}]}))

    def shown(*flags, **variables):
        report = run(helm, "belay", "show", "db.yaml", "-o", "json", *flags, env=os.environ | variables).json
        return report["datastores"][0]["name"]

    assert shown() == "filed/events"
    assert shown("-n", "usual") == "usual/events"
    assert shown(HELM_NAMESPACE="exported") == "exported/events"


def test_the_cluster_flags_that_helm_swallows_reach_belay(helm, cluster, tmp_path):
    def doctor(*flags):
        return run(helm, "belay", "doctor", "-n", cluster.namespace, *flags)

    moved = shutil.move(cluster.kubeconfig, tmp_path / "moved")
    cluster.kubeconfig.touch()
    assert "no cluster is configured" in doctor().err
    assert doctor("--kubeconfig", moved).status == 0
    assert 'no context "other"' in doctor("--kubeconfig", moved, "--kube-context", "other").err
    assert "nobody" in doctor("--kubeconfig", moved, "--kube-as-user", "nobody").err
    assert doctor("--kube-apiserver", f"https://127.0.0.1:{cluster.plane.port}", "--kube-ca-file", cluster.plane.ca_file,
                  "--kube-token", cluster.plane.token).status == 0


def test_the_command_reference_is_current(belay):
    is_current = belay("__commands").out == (ROOT / "docs/commands.md").read_text("utf-8")
    assert is_current, "run: build/belay __commands > docs/commands.md"


def test_man_shows_the_page_without_a_warning(prefix):
    page = run("man", "--warnings", "--manpath", prefix / "share/man", "belay", check=True,
               env=os.environ | {"MANWIDTH": "200", "LC_ALL": "C"})
    assert page.err == ""
    for text in ("belay release cut", "--fail-on VERDICT", "EXIT STATUS", "git:REV:PATH"):
        assert text in page.out


BASH = """source "$0/bash-completion/completions/belay"; compopt() { [[ $2 == default ]] && compgen -f -- "$word"; }
word=${1##* } COMP_LINE=$1 COMP_POINT=${#1}; _belay; printf '%s\\n' "${COMPREPLY[@]}" """
FISH = "source $argv[1]/fish/vendor_completions.d/belay.fish; complete -C $argv[2]"
# zsh completes only on a terminal. The inner shell prints the line as completed, and ends.
ZSH = """zmodload zsh/zpty; zpty inner zsh -fi
zpty -w inner "fpath+=(${(q)0}/zsh/site-functions); autoload compinit; compinit -uD; bindkey -e"
zpty -w inner 'tell() { zle complete-word; print -r -- $BUFFER >told; exit }; zle -N tell; bindkey ^T tell'
zpty -w inner "$1"$'\\C-t'; while zpty -r inner line; do :; done; cat told"""


@pytest.mark.usefixtures("on_path")
@pytest.mark.parametrize("shell, script", [("bash", BASH), ("zsh", ZSH), ("fish", FISH)], ids=["bash", "zsh", "fish"])
def test_shells_complete_verbs_flags_values_and_files(prefix, tmp_path, shell, script):
    (tmp_path / "deployed.yaml").touch()
    for line, completed in {"belay doc": "doctor", "belay release cha": "changelog", "belay diff a --fail": "--fail-on",
                            "belay diff -o m": "markdown", "belay check --deployer=ar": "argocd",
                            "belay plan dep": "deployed.yaml"}.items():
        offered = run(shell, "-c", script, prefix / "share", line, env=os.environ | {"HOME": str(tmp_path)})
        [candidate] = offered.out.strip().splitlines()
        assert candidate.split("\t")[0].endswith(completed), offered
