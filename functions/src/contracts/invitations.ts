import type { Contracts } from './contract';

export const invitationContracts = {} satisfies Contracts;
