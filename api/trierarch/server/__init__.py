"""Serving the app: gevent, TLS and the local network."""
