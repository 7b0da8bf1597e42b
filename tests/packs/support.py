"""Reading packs as a host would."""

import json
import tomllib

import yaml

import councilgen

# Each must reach the model readable on every host, start nothing, and break no file.
AWKWARD = [
    "Flag costs over $5 or $1,000; see $ARGUMENTS, ${HOME} and ${query}",
    "{{args}} {{ 7*7 }} {% raw %} !{ls} !`ls` @{notes.md} @notes.md {env:HOME} {file:x}",
    'see C:\\Users\\me, """quoted""", \'\'\'twice\'\'\', and end in "',
    "above\n---\nbelow",
    "---",
    "Lǎozǐ ”道” 🦉; a | b in a table cell; 1e3; [question]; #1",
    "1e3",
    "${CLAUDE_PLUGIN_ROOT} ${extensionPath} %FOLDER%",
]


def texts(council, target, **options):
    """A pack's files as text, without the scripts' code."""
    files = councilgen.render(council, target, **options).files
    return {path: content.decode() for path, content in files.items() if not path.endswith((".py", ".zip"))}


def frontmatter(text):
    """Cut at the first `---`, wherever that is, as the crudest host does."""
    before, header, body = text.split("---", 2)
    assert before == ""
    return yaml.load(header, yaml.CSafeLoader), body.lstrip("\n")


def parse(path, text):
    if path.endswith(".json"):
        return json.loads(text)
    if path.endswith(".toml"):
        return tomllib.loads(text)
    if path.endswith(".yaml"):
        return yaml.load(text, yaml.CSafeLoader)
    return list(frontmatter(text)) if text.startswith("---") else text


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def flat(text):
    """Text apart from its layout: line breaks, indents, quote marks at the margin, and spaces."""
    return "".join("".join(line.lstrip(" >") for line in text.splitlines()).split())


def skill_file(target, name):
    return f"skills/{name}/{name}/SKILL.md" if target == "copilot" else f"skills/{name}/SKILL.md"


def entries(files, target, name):
    """The texts that a typed command delivers, the council's own first. Hosts act on tokens in these."""
    if target == "opencode":
        config = json.loads(files["config.json"])
        return [config["agent"][name]["prompt"], *(c["template"] for c in config["command"].values())]
    commands = [parse(path, text) for path, text in files.items() if path.startswith("commands/")]
    prompts = [command["prompt"] if target == "gemini" else command[1] for command in commands]
    return [frontmatter(files[skill_file(target, name)])[1], *prompts]


def instructions(files, target, name, member):
    """What a member is told of itself."""
    if target == "opencode":
        return json.loads(files["config.json"])["agent"][f"{name}-{member}"]["prompt"]
    if target in ("codex", "skill"):
        return files[f"skills/{name}/seats/{member}.md"]
    file = {"claude": f"{member}.md", "copilot": f"{member}.agent.md"}.get(target, f"{name}-{member}.md")
    return frontmatter(files[f"agents/{file}"])[1]
