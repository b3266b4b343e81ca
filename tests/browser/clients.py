"""Protocol clients that share none of the page's code: cheap guests, and witnesses of what the room really is."""

CONNECT = """(hello) => new Promise((joined) => {
    const client = { socket: new WebSocket(new URL("ws", location.href).href.replace("http", "ws")), rooms: [] };
    client.socket.onopen = () => client.socket.send(JSON.stringify(hello));
    client.socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "welcome") client.welcome = message;
        if (message.type !== "room") return;
        if (client.rooms.push(message) === 1) joined([clients.push(client) - 1, client.welcome]);
    };
})"""


class Clients:
    """A blank page that holds any number of them."""

    def __init__(self, page, url):
        self._page = page
        self._page.goto(f"{url}healthz")
        self._page.evaluate("window.clients = []")

    def join(self, link, name, **more):
        return Client(self._page, {"type": "join", "code": link.rpartition("/")[2], "name": name, **more})

    def create(self, game, name, **more):
        return Client(self._page, {"type": "create", "game": game, "name": name, **more})


class Client:
    def __init__(self, page, hello):
        self._page = page
        index, self.welcome = page.evaluate(CONNECT, hello)
        self._self = f"clients[{index}]"

    def send(self, kind, **fields):
        self._page.evaluate(f"(message) => {self._self}.socket.send(JSON.stringify(message))", {"type": kind, **fields})

    def close(self):
        self._page.evaluate(f"{self._self}.socket.close()")

    def until(self, condition):
        """Waits for a JavaScript condition on `room`."""
        self._page.wait_for_function(f"() => ((room) => {condition})({self._self}.rooms.at(-1))", polling=20)

    @property
    def rooms(self):
        """Every state of the room so far, down to one that was asked for just now."""
        heard = self._page.evaluate(f"{self._self}.rooms.length")
        self.send("sync")
        self._page.wait_for_function(f"() => {self._self}.rooms.length > {heard}", polling=20)
        return self._page.evaluate(f"{self._self}.rooms")

    @property
    def room(self):
        return self.rooms[-1]

    @property
    def seated(self):
        return [seat["name"] for seat in self.room["seats"]]
