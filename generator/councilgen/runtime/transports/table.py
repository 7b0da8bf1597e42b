"""Every transport. Importing one must not import `urllib.request`, `ssl`, `subprocess` or `threading`."""

from councilgen.runtime.transports import cli, mcp, openai

TRANSPORTS = (cli.TRANSPORT, openai.TRANSPORT, mcp.TRANSPORT)
