"""The standard streams, prompts and signals."""
