// Adds the agents, commands and tool of config.json to OpenCode.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { asRules, layered, within, withoutSecrets } from "./permissions.js";
import { holdSitting } from "./sitting.js";

const NAME = "council";
const root = dirname(fileURLToPath(import.meta.url));
const folder = join(root, "skills", NAME);
const pack = JSON.parse(readFileSync(join(root, "config.json"), "utf8"));
const seatSessions = new Set();

function configure(config) {
  config.agent ??= {};
  config.command ??= {};
  for (const [name, ours] of Object.entries(pack.agent)) {
    const theirs = config.agent[name] ?? {};
    const coordinating = name === NAME && {
      prompt: ours.prompt.replaceAll("%FOLDER%", () => folder),
      permission: { ...ours.permission, external_directory: { [join(folder, "*")]: "allow" } },
    };
    const agent = { ...ours, ...coordinating };
    const permission = coordinating ? agent.permission : within(asRules(config.permission), agent.permission);
    config.agent[name] = { ...agent, ...theirs, permission: layered(permission, asRules(theirs.permission)) };
  }
  for (const [name, ours] of Object.entries(pack.command)) {
    config.command[name] = { ...ours, ...config.command[name] };
  }
  // OpenCode also finds skills that were installed for other hosts. One of this name is not for it.
  config.permission = asRules(config.permission);
  config.permission.skill = { ...asRules(config.permission.skill), [NAME]: "deny" };
  // Only the coordinator is offered the tool, so that it costs other conversations nothing.
  config.permission[NAME] ??= "deny";
}

export default {
  id: `councilgen-${NAME}`,
  server: async ({ client }) => ({
    config: async (config) => configure(config),

    tool: {
      [NAME]: {
        description: pack.tool.description,
        args: pack.tool.parameters.properties,
        execute: async (call, context) => JSON.stringify(await holdSitting(call, { client, context, folder })),
      },
    },

    // Left alone, OpenCode would declare every argument required.
    "tool.definition": async (input, output) => {
      if (input.toolID === NAME) output.jsonSchema = pack.tool.parameters;
    },

    // Added here, the question stays literal: a template would run its shell commands and attach its @paths.
    "command.execute.before": async (input, output) => {
      if (Object.hasOwn(pack.command, input.command)) output.parts.push({ type: "text", text: input.arguments });
    },

    "chat.message": async ({ sessionID, agent }) => {
      if (agent !== NAME && Object.hasOwn(pack.agent, agent)) seatSessions.add(sessionID);
    },
    "tool.execute.after": async ({ tool, sessionID }, output) => {
      if (tool === "grep" && seatSessions.has(sessionID)) output.output = withoutSecrets(output.output);
    },

    // In a task, @path attaches any file, whatever the seat's permissions. A word joiner keeps it as text.
    "tool.execute.before": async (input, output) => {
      if (input.tool === "task" && Object.hasOwn(pack.agent, output.args.subagent_type)) {
        output.args.prompt = output.args.prompt.replace(/(?<![\w`])@/g, "@\u2060");
      }
    },
  }),
};
