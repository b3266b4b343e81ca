"""The web server: sockets, HTTP and limits. It carries out what rooms decide."""
