"""Who may come into a battle. There are no accounts: a seat is an invite and a name."""
