// Stands in for the regular-expression engine of Firestore's pipeline queries, which Pastime never
// runs. In left-out.ts it would share a script with reactfire, and Firestore would wait for that.
export const RE2JS = {
  compile(): never {
    throw new Error('re2js is left out of the build: see web/vite.config.ts.');
  },
};
