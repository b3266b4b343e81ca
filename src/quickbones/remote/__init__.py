"""Any `Bot`, played over the protocol from a process of its own: by `quickbones bot`, or for `serve --bot`."""
