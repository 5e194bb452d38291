"""From the vectors of a template to one."""
