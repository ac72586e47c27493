"""Collects colour groups: it bids more for them, offers cash for the last deed of one, and builds."""
import json
import sys

RESERVE = 150


class Game:
    def __init__(self, start):
        self.seat = start["seat"]
        self.squares = start["board"]["squares"]
        self.offered = set()

    def others_in_group(self, square):
        group = self.squares[square].get("group")
        return {
            number
            for number, other in enumerate(self.squares)
            if group and other.get("group") == group and number != square
        }

    def completes_group(self, square, deeds):
        others = self.others_in_group(square)
        return bool(others) and others <= set(deeds)

    def offer(self, position, me):
        """Twice the price for a deed that completes a group, once in a game.

        An offer that the rules forbid is an illegal answer, so it keeps to plain cases.
        """
        for seat, player in enumerate(position["players"]):
            for square in player["deeds"]:
                cash = 2 * self.squares[square]["price"]
                group = self.others_in_group(square) | {square}
                if (
                    seat != self.seat
                    and square not in self.offered
                    and square not in position["mortgaged"]
                    and not any(str(lot) in position["buildings"] for lot in group)
                    and self.completes_group(square, me["deeds"])
                    and cash <= me["cash"] - RESERVE
                ):
                    self.offered.add(square)
                    return {"type": "trade", "with": seat, "take": [square], "cash": cash}
        return None

    def answer(self, question):
        kind, choices, position = question["kind"], question["choices"], question["position"]
        me = position["players"][self.seat]
        spare = me["cash"] - RESERVE

        def first(*types):
            return next((choice for choice in choices if choice["type"] in types), choices[0])

        if kind in ("buy", "upgrade", "lift"):
            needed = self.completes_group(question["square"], me["deeds"])
            return {"type": "yes" if needed or question["price"] <= spare else "no"}
        if kind == "bid":
            factor = 2 if self.completes_group(question["square"], me["deeds"]) else 1
            amount = min(factor * question["price"], spare, question["maxBid"])
            return {"type": "bid", "amount": max(0, amount)}
        if kind == "jail":
            return choices[0] if position["buildings"] else first("card", "pay")
        if kind == "manage" and spare > 0:
            trade = question["mayTrade"] and self.offer(position, me)
            return trade or first("build", "lift")
        return choices[0]


print(json.dumps({"protocol": 1}), flush=True)
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        game = Game(message)
    elif message["type"] == "question":
        print(json.dumps({**game.answer(message), "id": message["id"]}), flush=True)
