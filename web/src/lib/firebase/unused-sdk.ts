// The build puts this in place of the Firebase SDKs that reactfire imports and Pastime never calls.
export {};
