import { lot } from './admission';

/** The rules of places, written as plainly as they can be. Each method returns the HTTP status. */
export class Model {
  max = 3;
  calledOff = false;
  booked = new Map<string, number>();
  /** A Map keeps its order. */
  waiting = new Map<string, number>();
  removed = new Set<string>();

  admission = 'first-come';
  requests = new Map<string, number>();
  declined = new Set<string>();
  drawIsToCome = false;
  drawn = false;
  /** In a row, and kept from one group of the club to the next. */
  missed: Map<string, number>;
  /** Whatever happened to requests, so that the test can tell that it has met each. */
  met: Set<string>;

  constructor(missed: Map<string, number>, met: Set<string>) {
    this.missed = missed;
    this.met = met;
  }

  get takesRequests() {
    return this.admission === 'approval' || this.drawIsToCome;
  }
  seat(uid: string, places: number) {
    (places <= this.free ? this.booked : this.waiting).set(uid, places);
    if (this.booked.has(uid) && (this.admission === 'turns' || this.drawn)) this.missed.delete(uid);
  }
  settle(uid: string, how: string) {
    this.seat(uid, this.requests.get(uid));
    this.requests.delete(uid);
    this.met.add(`${how} ${this.booked.has(uid) ? 'booked' : 'waiting'}`);
  }
  /** The seed is the one thing that the model takes from the product. */
  draw(seed: string) {
    if (this.drawn) return 200;
    if (this.calledOff || !this.drawIsToCome) return 409;
    [this.drawn, this.drawIsToCome] = [true, false];
    const missed = (uid: string) => this.missed.get(uid) ?? 0;
    const order = [...this.requests.keys()].sort(
      (a, b) => missed(b) - missed(a) || (lot(seed, a) < lot(seed, b) ? -1 : 1),
    );
    if (order.some(missed)) this.met.add('drawn with a miss');
    for (const uid of order) {
      this.settle(uid, 'drawn');
      if (this.waiting.has(uid)) this.missed.set(uid, missed(uid) + 1);
    }
    return 200;
  }
  setAdmission(admission: string, seed: string) {
    if (admission === this.admission) return 200;
    if (this.calledOff) return 409;
    if (admission === 'first-come' && this.requests.size > 0) this.draw(seed);
    this.admission = admission;
    this.drawIsToCome = admission === 'turns' && !this.drawn;
    if (this.takesRequests) this.held.clear();
    else for (const uid of [...this.requests.keys()]) this.settle(uid, 'let in');
    return 200;
  }
  admit(uid: string) {
    if (!this.requests.has(uid)) return 200;
    if (this.calledOff) return 409;
    if (!this.drawIsToCome || this.requests.get(uid) <= this.free) this.settle(uid, 'admitted');
    return 200;
  }
  decline(uid: string) {
    if (this.requests.has(uid) && this.calledOff) return 409;
    if (this.requests.delete(uid)) this.declined.add(uid);
    return 200;
  }

  /** Held by mail, for whose address it is. */
  held = new Map<string, { places: number; until: number }>();
  mailed: { uid: string; minute: number }[] = [];

  get room() {
    return this.max - [...this.booked.values()].reduce((sum, places) => sum + places, 0);
  }
  get free() {
    return this.room - [...this.held.values()].reduce((sum, { places }) => sum + places, 0);
  }
  mayHold(places: number) {
    const inShare = this.held.size === 0 || 4 * (this.room - this.free + places) <= this.max;
    return !this.takesRequests && inShare && places <= this.free;
  }
  askByMail(uid: string, places: number, minute: number) {
    const mailedTo = this.mailed.filter((one) => one.uid === uid && one.minute > minute - 60);
    if (mailedTo.length === 3) return 429;
    if (this.calledOff) return 409;
    if (places > this.max) return 400;
    this.mailed.push({ uid, minute });
    if (!this.held.has(uid) && this.mayHold(places))
      this.held.set(uid, { places, until: minute + 30 });
    return 202;
  }
  lapse(minute: number) {
    for (const [uid, { until }] of this.held) if (until <= minute) this.held.delete(uid);
    return 200;
  }
  book(uid: string, places: number, wait: boolean, byOrganiser = false) {
    if (this.listOf(uid)) return 200;
    if (this.removed.has(uid) || this.declined.has(uid)) return 403;
    if (this.calledOff) return 409;
    if (places > this.max) return 400;
    if (this.takesRequests && !byOrganiser) {
      this.requests.set(uid, places);
      return 201;
    }
    if (places > this.free + (this.held.get(uid)?.places ?? 0) && !wait) return 409;
    this.held.delete(uid);
    this.seat(uid, places);
    return 201;
  }
  listOf(uid: string) {
    return [this.booked, this.waiting, this.requests].find((list) => list.has(uid));
  }
  resize(uid: string, places: number) {
    const list = this.listOf(uid);
    const before = list?.get(uid);
    if (before === undefined) return 404;
    if (places === before) return 200;
    if (this.calledOff) return 409;
    if (places > before && places > this.max) return 400;
    if (places > before && this.admission === 'approval' && list !== this.requests) return 400;
    if (list === this.booked && places - before > this.free) return 409;
    list.set(uid, places);
    return 200;
  }
  leave(uid: string, removed = false) {
    if (this.listOf(uid)?.delete(uid) && removed) this.removed.add(uid);
    return 200;
  }
  setMax(max: number) {
    if (max !== this.max && (this.calledOff || max < this.max - this.room)) return 409;
    this.max = max;
    const before = this.held;
    this.held = new Map();
    for (const [uid, hold] of before) if (this.mayHold(hold.places)) this.held.set(uid, hold);
    return 200;
  }
  promote() {
    if (this.calledOff) this.held.clear();
    for (const [uid, places] of this.calledOff ? [] : this.waiting) {
      if (places <= this.free && this.waiting.delete(uid)) this.seat(uid, places);
    }
  }
}
