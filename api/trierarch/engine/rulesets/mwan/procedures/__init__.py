"""The rules, one function each, with no battle around them."""
