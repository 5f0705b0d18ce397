// In the server's bundle this stands for Firebase and reactfire, and the build makes each of their
// other exports undefined. Only effects and handlers use them, and a server runs neither.

const nothing = (): undefined => undefined;

export { nothing as useAuth };
