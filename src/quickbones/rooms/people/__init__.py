"""Who is at a table, their names and roles, and the requests that change those."""
