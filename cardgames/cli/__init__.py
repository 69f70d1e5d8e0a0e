"""The commands. Their bodies import what is heavy, so `--help` and `--version` stay quick."""
