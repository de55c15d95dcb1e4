"""What a ship may do, and with what odds. Both come from trying the real command on a draft, so they hold no rules."""
