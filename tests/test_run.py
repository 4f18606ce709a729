"""run.py in a checkout of its own. The environments are real; pip is a stand-in that logs its calls."""

import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
LAUNCHER = ("run.py", "tools/launcher.py", "game/records/__init__.py", "game/records/lock.py")

VENV_WITH_OUR_PIP = """
import os, pathlib, shutil, subprocess, sys

if os.environ.get("VENV_FAILS"):
    sys.exit("ensurepip is not available")
subprocess.run([sys.executable, "-I", "-m", "venv", "--without-pip", sys.argv[1]], check=True)
packages = next(pathlib.Path(sys.argv[1]).rglob("site-packages"))
shutil.copy(pathlib.Path(__file__).with_name("pip.txt"), packages / "pip.py")
"""
PIP = """
import os, sys

print("pip chatters")
with open(os.environ["PIP_CALLS"], "a") as log:
    print(*(word for word in sys.argv[2:] if word[0] not in "-:"), file=log)
if os.environ.get("OFFLINE"):
    sys.exit("WARNING: Retrying after connection broken\\nERROR: No matching distribution found for alpha")
if os.environ.get("NO_WHEEL"):
    wheels_only = "--only-binary" in sys.argv
    print("ERROR: No matching distribution found for alpha>=2" if wheels_only else "compiling", file=sys.stderr)
    sys.exit(wheels_only)
if os.environ.get("PIP_WAITS"):
    import pathlib, time
    print("pip waits", flush=True)
    while not pathlib.Path(os.environ["PIP_WAITS"]).exists():
        time.sleep(0.01)
"""
ECHO = "import os, sys; print(os.path.basename(os.getcwd()), *sys.argv[1:]); sys.exit(3 * ('fail' in sys.argv))"


class Checkout:
    def __init__(self, folder):
        self.root, self.elsewhere, self.calls = folder / "my checkout é", folder / "elsewhere", folder / "calls"
        self.environment = os.environ | {"PYTHONPATH": str(folder / "stand-ins"), "PIP_CALLS": str(self.calls)}
        for path, text in {
            self.root / "game" / "__init__.py": "",
            self.root / "game" / "__main__.py": ECHO,
            self.root / "pytest.py": "import os, sys; print(os.path.exists('run.py'), *sys.argv[1:])",
            **{self.root / name: (ROOT / name).read_text("utf-8") for name in LAUNCHER},
            self.root / "tools" / "package.py": ECHO,
            self.root / "tools" / "wine.py": "import sys; print('wine', *sys.argv[1:])",
            self.elsewhere / "game.py": "raise SystemExit('the wrong game')",
            folder / "stand-ins" / "venv.py": VENV_WITH_OUR_PIP,
            folder / "stand-ins" / "pip.txt": PIP,
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        self.depend_on("alpha")

    def depend_on(self, name):
        text = f'[project]\ndependencies = ["{name}"]\noptional-dependencies.test = ["tester"]'
        text += '\noptional-dependencies.package = ["packer"]'
        (self.root / "pyproject.toml").write_text(text)

    def start(self, *arguments, **environment):
        return subprocess.Popen(
            [sys.executable, self.root / "run.py", *arguments],
            cwd=self.elsewhere,
            env=self.environment | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **environment):
        process = self.start(*arguments, **environment)
        out, err = process.communicate()
        assert "Traceback" not in err
        return process.returncode, out, err

    def installs(self):
        return self.calls.read_text().splitlines()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def read_until(stream, words):
    assert any(words in line for line in stream)


def test_the_first_start_explains_itself_and_later_ones_are_silent_even_offline(checkout):
    status, out, err = checkout.run("replay", "a b")
    assert (status, out) == (0, "elsewhere replay a b\n")
    assert "First start" in err
    assert checkout.run("fail", OFFLINE="1") == (3, "elsewhere fail\n", "")
    assert checkout.installs() == ["alpha"]


def test_tests_get_their_own_libraries_and_run_in_the_checkout(checkout):
    assert checkout.run("test", "-k", "x")[1] == "True -n auto --maxprocesses=8 -k x\n"
    checkout.run()
    assert checkout.installs() == ["alpha tester"]


def test_packages_and_tests_under_wine_have_their_own_tools(checkout):
    assert checkout.run("test", "-k", "x", "--wine")[1] == "wine -k x\n"
    assert checkout.run("package", "windows")[1] == "elsewhere windows\n"
    assert checkout.installs() == ["alpha", "alpha packer"]


def test_a_missing_wheel_is_told_before_pip_compiles(checkout):
    status, _, err = checkout.run(NO_WHEEL="1")
    assert status == 0
    assert err.index("no ready-made wheel of alpha for this machine") < err.index("compiling")


def test_changed_dependencies_are_installed(checkout):
    for name in ("alpha", "beta", "beta", "alpha"):
        checkout.depend_on(name)
        checkout.run()
    assert checkout.installs() == ["alpha", "beta", "alpha"]


def test_a_failed_install_is_explained_retried_and_spoils_nothing_that_worked(checkout):
    status, _, err = checkout.run(OFFLINE="1")
    assert status == 1
    assert "needs the internet" in err
    assert "Retrying" in err
    assert "compile" not in err
    assert checkout.run()[0] == 0
    assert checkout.run("test", OFFLINE="1")[0] == 1
    assert checkout.run(OFFLINE="1")[0] == 0


def test_a_python_without_venv_is_explained(checkout):
    status, _, err = checkout.run(VENV_FAILS="1")
    assert status == 1
    assert "python3-venv" in err


def test_an_interrupted_first_start_is_made_again(checkout, tmp_path):
    with checkout.start(PIP_WAITS=str(tmp_path / "go")) as first:
        read_until(first.stderr, "pip waits")
        first.kill()
        debris = checkout.root / ".venv" / "half-written"
        debris.touch()
        (tmp_path / "go").touch()
    assert checkout.run()[0] == 0
    assert not debris.exists()


def test_two_first_starts_at_once_install_once(checkout, tmp_path):
    first = checkout.start(PIP_WAITS=str(tmp_path / "go"))
    read_until(first.stderr, "pip waits")
    second = checkout.start()
    read_until(second.stderr, "Waiting")
    (tmp_path / "go").touch()
    assert [process.communicate()[0] for process in (first, second)] == ["elsewhere\n"] * 2
    assert checkout.installs() == ["alpha"]


def test_an_environment_whose_python_has_gone_is_made_again(checkout):
    checkout.run()
    for interpreter in checkout.root.glob(".venv/*/python*"):
        if not interpreter.is_dir():
            interpreter.unlink()
    assert checkout.run()[:2] == (0, "elsewhere\n")


def test_an_old_python_can_parse_the_file_and_is_told_what_to_do():
    source = (ROOT / "run.py").read_text("ascii")
    assert not any(
        isinstance(node, ast.JoinedStr | ast.AnnAssign | ast.FunctionDef) for node in ast.walk(ast.parse(source))
    )
    pretend = f"import sys; sys.version_info = (3, 8, 10)\n{source}"
    result = subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True)
    assert result.returncode == 1
    assert "needs Python 3.11 or later, but this is Python 3.8.10" in result.stderr
