"""What people read, as Rich renderables. No view sees a secret, or parses markup."""
