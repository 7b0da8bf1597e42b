"""One council being written for one host: the parts that every host's pack is made from."""

from typing import Any

from councilgen.hosts import NATIVE
from councilgen.hosts.host import Files, Host
from councilgen.rendering import roster
from councilgen.rendering.common import Common
from councilgen.rendering.scripts import scripts, with_any_python
from councilgen.runtime import ARCHIVE
from councilgen.runtime.charter import Posting
from councilgen.runtime.model import Engine, Seat
from councilgen.runtime.store import codec

SHARED_SEAT = Seat(id="seat", title="Seat", summary="any seat", lens="")
# A mode of one of these names gets no flag of its own.
_FLAGS = """
    full panel triad profile members mode chairman models mcp-route dry-route no-auto-route no-pause debug
    parallel timeout
"""


class Job:
    """What a host's `files` is given: the council, its templates, and the options of the build."""

    def __init__(self, common: Common, host: Host, *, loose: bool, skill_name: str = "") -> None:
        self.host = host
        self.referee = common.referee
        self.loose = loose
        self.council = common.charter.council
        self.skill_name = skill_name or self.council.name
        self.skill = f"skills/{self.skill_name}"
        self.library = host.library.format(council=self.council.name, skill=self.skill_name)
        self._common = common
        self.charter = common.charter._replace(
            host=host.name,
            postings={m.id: self._posting(m) for m in self.council.members},
            starts_on_any_model=host.starts_on_any_model,
        )

    def render(self, template: str, /, **context: Any) -> str:
        taken = (*_FLAGS.split(), self.council.default_mode)
        return self._common.templates.render(
            template,
            council=self.council,
            target=self.host,
            referee=self.referee,
            loose=self.loose,
            postings=self.charter.postings,
            natives=NATIVE,
            mode_flags=[mode.id for mode in self.council.modes if mode.id not in taken],
            **context,
        )

    def entry(self, mode: str = "") -> str:
        """The text that a command delivers. It holds ids, and none of the author's prose."""
        return self.render(f"{self.host.name}/entry.md.j2", preset=mode)

    def commands(self) -> dict[str, str]:
        """The modes that get a command of their own, each with its description."""
        modes = self.council.modes if len(self.council.modes) > 1 else ()
        return {
            mode.id: self.host.defuse(mode.description or f"Convene in mode {mode.id}.") for mode in modes
        }

    def agents(self) -> dict[Seat, str]:
        """The members that the host registers, each with its instructions."""
        bodies = {m: self.charter.prompts[m.id] for m in self.council.members if not self._shares(m)}
        if len(bodies) < len(self.council.members):
            bodies[SHARED_SEAT] = self.render("protocol/shared-seat.md.j2")
        return {member: self.host.defuse(body) for member, body in bodies.items()}

    def agent_name(self, member: Seat) -> str:
        return self.host.agent.format(council=self.council.name, seat=member.id)

    def hook_command(self, root: str) -> str:
        """The command that a hook runs. `root` is the host's word for the pack's folder."""
        return with_any_python(f'"{root}/{self.skill}/scripts/relay.py" {self.host.name}')

    def shared_files(self) -> Files:
        """What every pack holds, whatever its host."""
        texts = self._common.files | {"routes.md": self.render("protocol/routes.md.j2")}
        takes_models = not self.host.agent and self.host.support("model").level != "lacking"
        if takes_models and any(member.engine != Engine() for member in self.council.members):
            texts["roster.yaml"] = roster.roster(self.council, self.charter.postings, with_models=True)
        files: Files = {f"{self.skill}/{path}": text for path, text in texts.items()}
        if self.referee:
            files |= scripts(f"{self.skill}/scripts", self.library, with_relay=self.host.has_hooks)
            files[f"{self.library}/{codec.CHARTER_FILE}"] = codec.dumps(self.charter)
        readme = self.render(f"{self.host.name}/readme.md.j2", runtime=f"{self.library}/{ARCHIVE}")
        return files | {"README.md": readme}

    def _shares(self, member: Seat) -> bool:
        """Whether a member sits as the shared agent. An agent sets tools and model, so these must be plain."""
        is_plain = member.tools == SHARED_SEAT.tools and member.engine == Engine()
        return self.council.shared_agent and self.host.shares_agent and is_plain

    def _posting(self, member: Seat) -> Posting:
        shares = self._shares(member)
        return Posting(
            agent=self.agent_name(SHARED_SEAT if shares else member),
            reads_lens=shares or not self.host.agent,
            model=self.host.model(member.engine),
        )
