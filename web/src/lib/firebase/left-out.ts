// The build puts this file in place of code that Pastime never calls and tree shaking cannot drop.

function leftOut(): never {
  throw new Error('This part of Firebase is left out of the build: see web/vite.config.ts.');
}

// What reactfire imports of the Database, Firestore, Functions, Remote Config and Storage SDKs.
export {
  leftOut as get,
  leftOut as off,
  leftOut as onChildAdded,
  leftOut as onChildChanged,
  leftOut as onChildMoved,
  leftOut as onChildRemoved,
  leftOut as onValue,
  leftOut as onSnapshot,
  leftOut as queryEqual,
  leftOut as httpsCallable,
  leftOut as ensureInitialized,
  leftOut as getAll,
  leftOut as getBoolean,
  leftOut as getNumber,
  leftOut as getString,
  leftOut as getValue,
  leftOut as getDownloadURL,
  leftOut as ref,
};
