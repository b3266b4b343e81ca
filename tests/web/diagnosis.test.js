import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "../../src/quickbones/web/state/diagnosis.js";

function blockedIn(vendor) {
  const fetch = async () => Response.json({ is_allowed: true });
  for (const [name, value] of Object.entries({
    fetch,
    location: { origin: "https://a.test" },
    navigator: { vendor },
  })) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  return diagnose();
}

test("a blocked socket is put down to Private Relay too, but only in Apple's browsers", async () => {
  assert.match(await blockedIn("Apple Computer, Inc."), /Private Relay/);
  assert.match(await blockedIn("Google Inc."), /but a proxy or this network/);
});
