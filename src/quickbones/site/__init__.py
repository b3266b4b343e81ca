"""The static site's stand-in for a server: the same rooms, run by Pyodide in a Web Worker.

`driver` answers the page's socket, `answers` its HTTP requests, and `store` keeps both in the browser's database.
`web/site/worker.js` calls them, one call at a time.
"""
