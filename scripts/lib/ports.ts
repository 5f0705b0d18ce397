import firebase from '../../firebase.json' with { type: 'json' };

export const PROJECT_ID = 'demo-pastime';
export const HOST = '127.0.0.1';

const { emulators } = firebase;

const USUAL_PORTS = {
  auth: emulators.auth.port,
  firestore: emulators.firestore.port,
  firestoreSocket: emulators.firestore.websocketPort,
  functions: emulators.functions.port,
  hosting: emulators.hosting.port,
  hub: emulators.hub.port,
  logging: emulators.logging.port,
  eventarc: emulators.eventarc.port,
  tasks: emulators.tasks.port,
  smtp: 1025,
  inbox: 1080,
  vite: 5173,
};

export type Ports = typeof USUAL_PORTS;

/** The ports of this run: the usual ones, each moved up by PASTIME_PORT_OFFSET. */
export function ports(): Ports {
  const setting = process.env.PASTIME_PORT_OFFSET ?? '0';
  if (!/^\d+$/.test(setting) || Number(setting) > 50_000) {
    throw new Error(`PASTIME_PORT_OFFSET must be a number from 0 to 50000, not "${setting}".`);
  }
  const moved = Object.entries(USUAL_PORTS).map(([name, port]) => [name, port + Number(setting)]);
  return Object.fromEntries(moved) as Ports;
}

export function address(port: number): string {
  return `http://${HOST}:${port}`;
}
