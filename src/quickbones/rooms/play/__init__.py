"""A match at a table: its line-up, chairs, links and pause, and the requests that change those."""
