"""The harness drives the real pi: a typed skill, its three tools, and a seat as a second process."""

from tests.hosts.harness import Read, Say, Shell, Write, cast, write_files

SKILL = "---\nname: demo\ndescription: A demo.\n---\nCount the walruses.\n"


def test_a_typed_skill_runs_with_scripted_tools(pi, scratch):
    pi.install(write_files(scratch.root / "pack", {"skills/demo/SKILL.md": SKILL}), "demo")
    seen = []

    def coordinator(request):
        seen.append((yield Write("a/b.txt", "one\ntwo")))
        seen.extend((yield [Read("a/b.txt"), Read("absent"), Shell("printf hi"), Shell("printf no; exit 3")]))
        return (yield Shell(f"echo Well? | {pi.binary} --print --no-session --no-tools"))

    run = pi.command("demo", "Ship it?", cast(coordinator, lambda request: Say("Yes.")))

    assert [result.failed for result in seen] == [False, False, True, False, True]
    assert [seen[1], *seen[3:]] == ["one\ntwo", "hi", "no"]
    assert "Count the walruses." in run.coordinator[0].prompt
    assert run.coordinator[0].prompt.endswith("Ship it?")
    assert [seat.prompt for seat in run.seats] == ["Well?"]
    assert run.stdout.strip() == "Yes."
