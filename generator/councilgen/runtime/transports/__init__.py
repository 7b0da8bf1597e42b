"""Takes prompts to other models: the only code in a pack that starts one or uses the network."""
