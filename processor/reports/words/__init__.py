"""Events into prose."""
