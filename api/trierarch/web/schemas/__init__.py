"""What requests must hold, and what responses are documented to hold."""
