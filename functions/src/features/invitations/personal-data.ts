import { mailboxOf } from '../../domain/mail-links/mailbox';
import { hashAddress } from '../../platform/mail/address-hash';
import type { Exporters } from '../../platform/personal-data';
import { readStops } from './stop-invitations';

// An open invitation is a mail link, and is exported and erased as one. Stops have no eraser: they
// belong to the mailbox, and deleting an account must not let invitations start again.

export const invitationExporters: Exporters<'invitationStops'> = {
  async invitationStops({ auth, db, uid }) {
    const { email, emailVerified } = await auth.getUser(uid);
    return email && emailVerified ? readStops(db, hashAddress(mailboxOf(email))) : null;
  },
};
