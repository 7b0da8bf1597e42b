import pytest

import councilgen
from councilgen.hosts.packs import render_each
from councilgen.resources import bundled


@pytest.mark.parametrize("name", bundled())
def test_packs_written_together_are_those_written_alone(councils, name):
    alone = [councilgen.render(councils[name], target) for target in councilgen.TARGETS]
    assert render_each(councils[name], councilgen.TARGETS) == alone
