"""A small council, and ways to look at folders."""

import os

SEATS = {
    "operator": "Who gets paged at night.",
    "advocate": "What customers lose.",
    "auditor": "The evidence.",
}


GEMINI_LOOSE = ("--target", "gemini", "--scope", "project")
OTHER_SEATS = {"operator": "Who is woken.", "advocate": "What is lost.", "lawyer": "Who may sue."}


def write_spec(file, name="launch", seats=SEATS, version="1.0.0", referee=False):
    lines = [
        f"name: {name}",
        f'version: "{version}"',
        "description: Decide on a release.",
        f"referee: {str(referee).lower()}",
        "seats:",
    ]
    lines += [f"  {seat}: {{lens: {lens}}}" for seat, lens in seats.items()]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines), encoding="utf-8")
    return file


def tree(root):
    """Everything under a folder: a file's bytes, a link's target, and None for a folder."""
    found = {}
    for path in root.rglob("*"):
        content = os.fspath(path.readlink()) if path.is_symlink() else path.is_file() and path.read_bytes()
        found[path.relative_to(root).as_posix()] = None if content is False else content
    return found


def put(file, text="mine"):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return file
