"""The code of the guide, the README and the Python page, run as a reader would."""

import csv
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import CHECKOUT, FAR_TRAY, TRAY, command, define, write


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", (CHECKOUT / page).read_text(), re.MULTILINE | re.DOTALL)


def searches(folder):
    columns = ["instance", "strategy", "outcome", "solution", "expanded", "suboptimality"]
    with open(Path(folder, "runs.csv")) as file:
        return [[row[column] for column in columns] for row in csv.DictReader(file)]


def follow(steps, path):
    for language, text in steps:
        if language == "sh":
            subprocess.run(["/bin/sh", "-ec", text], check=True, env={**os.environ, "PATH": path})
        elif language == "rust":
            assert text == (CHECKOUT / "examples/ideas.rs").read_text()
        else:
            name, continued = re.match(r"# ([\w.]+)(, continued)?\n", text).groups()
            with open(name, "a" if continued else "w") as file:
                file.write(text)


def test_the_guide():
    *steps, (_, in_rust) = blocks("docs/guide.md")
    scripts = str(Path(sys.executable).parent)
    os.mkdir("bin")
    os.symlink(shutil.which("ls"), "bin/ls")
    follow(steps, f"{scripts}:bin")
    assert len(searches("results/study")) == 360

    if not shutil.which("cargo"):
        pytest.skip("its last step needs Rust")
    # The build of the tests serves as well as a release.
    in_rust = in_rust.replace("--release ", "").replace("../searchlab", str(CHECKOUT))
    follow([("sh", in_rust)], f"{scripts}:{os.environ['PATH']}")
    assert searches("results/rust") == searches("results/study")


def test_the_quick_experiment(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "Report: results/quick/index.html" in command("run")


def test_the_readme(capsys):
    (code,) = [text for language, text in blocks("README.md") if language == "python"]
    define(code)
    assert capsys.readouterr().out.count(" 31 True ") == 2


def test_the_python_page():
    write("trays.csv", f"id,tiles,goal\n1,{TRAY},0 1 2 3 4 5 6 7 8\n2,{FAR_TRAY},0 1 2 3 4 5 6 7 8")
    write("study.toml", "datasets = ['trays.csv']\nstrategies = ['pwxd(h=misplaced)']")
    calls, *others = [text for language, text in blocks("docs/python.md") if language == "python"]
    names = define("\n".join(["import searchlab", *others, calls]))
    assert [row["outcome"] for row in names["rows"]] == ["solved"] * 2
    assert names["inputs"].shape == (len(names["solved"]), 9)
