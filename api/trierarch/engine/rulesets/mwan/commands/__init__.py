"""The commands of a battle. Each reads its inputs from the ships, calls a procedure, and marks the result."""
