# Buys and builds whenever it can, and refuses every trade.
import json, sys

print(json.dumps({"protocol": 1}), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "question":
        wanted = [] if message["kind"] == "trade" else ["yes", "build", "card"]
        liked = [choice for choice in message["choices"] if choice["type"] in wanted]
        print(json.dumps(liked[0] if liked else 0), flush=True)
