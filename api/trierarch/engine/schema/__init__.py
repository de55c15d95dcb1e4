"""Checking JSON against shapes, and the keys of any request."""
