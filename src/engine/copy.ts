import type { Game } from './game.js';
import type { Player } from './player.js';

function copyPlayer(to: Game, player: Player, source: Player): void {
  player.reset();
  player.purse.cash = source.purse.cash;
  player.position = source.position;
  player.status = source.status;
  player.failedThrows = source.failedThrows;
  player.exitRank = source.exitRank;
  player.successor = to.players[source.successor.seat];
  player.manageFrom = source.manageFrom;
  player.lapped = source.lapped;
  player.skips = source.skips;
  player.resigned = source.resigned;
  player.resignedFor = source.resignedFor;
  for (const { index } of source.deeds) player.deeds.push(to.deeds[index]);
  player.loans = source.loans;
  player.saleValue = source.saleValue;
  player.mortgages = source.mortgages;
  player.wholeGroups = source.wholeGroups;
  player.houses = source.houses;
  player.hotels = source.hotels;
  player.jailCards = source.jailCards;
  to.seat(player, source.listed);
}

/** Copies all that can be seen at the table, but for whose deck each jail-free card is from. */
export function copyPosition(from: Game, to: Game): void {
  const same = (player: Player | null) => player && to.players[player.seat];
  for (const player of to.players) copyPlayer(to, player, from.players[player.seat]);
  to.families.forEach((family, index) => {
    const source = from.families[index];
    for (let seat = 0; seat < source.held.length; seat++) family.held[seat] = source.held[seat];
    family.owned = source.owned;
    family.lastTransfer = source.lastTransfer;
    family.wholeOwner = same(source.wholeOwner);
    family.builtLots = source.builtLots;
    family.mortgagedLots = source.mortgagedLots;
  });
  for (const deed of to.deeds) {
    const source = from.deeds[deed.index];
    deed.owner = same(source.owner);
    deed.level = source.level;
    deed.mortgaged = source.mortgaged;
    deed.lastOwner = source.lastOwner;
    deed.lockedUntil = source.lockedUntil;
    deed.space.payee = deed.owner?.purse ?? to.bank;
    deed.space.landing = source.space.landing;
    deed.space.toll = source.space.toll;
    deed.space.tollPerPip = source.space.tollPerPip;
  }
  to.bank.cash = from.bank.cash;
  to.pot.cash = from.pot.cash;
  to.current = from.current;
  to.turns = from.turns;
  to.rounds = from.rounds;
  to.midRound = from.midRound;
  to.turnLimit = from.turnLimit;
  to.roundLimit = from.roundLimit;
  to.left = from.left;
  to.outsToEnd = from.outsToEnd;
  to.goalSeat = from.goalSeat;
  to.houses = from.houses;
  to.hotels = from.hotels;
  to.restocks = from.restocks;
  to.transfers = from.transfers;
}

/** Makes one game of a set-up just like another, luck and all. Its strategies and its recording stay its own. */
export function copyGame(from: Game, to: Game): void {
  copyPosition(from, to);
  for (const player of to.players) {
    const source = from.players[player.seat];
    player.dice.copy(source.dice);
    player.speedDie.copy(source.speedDie);
    player.strategyRandom.copy(source.strategyRandom);
    player.throws.set(source.throws);
    player.throwsLeft = source.throwsLeft;
  }
  to.decks.forEach((deck, index) => deck.copy(from.decks[index]));
  to.scriptUsed = from.scriptUsed;
  to.toldThrows = from.toldThrows;
  to.toldCards = from.toldCards;
}
