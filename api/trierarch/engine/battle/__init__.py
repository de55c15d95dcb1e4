"""A battle as it stands: its state, its set-up, the commands of every battle, and who may send them."""
