import { useState, type ReactNode } from 'react';
import { errorCode } from '@/lib/failure';
import { useMember } from '@/lib/member';
import { VerificationNotice } from './verification-notice';

interface VerifyOffer {
  /** To be told of each failure of the form. */
  onFailure: (error: unknown) => void;
  offer: ReactNode;
}

/** The way on for a form that a site refuses to those whose address is not verified. */
export function useVerifyOffer(): VerifyOffer {
  const member = useMember();
  const [refused, setRefused] = useState(false);
  const email = refused && member && !member.emailVerified && member.email;
  return {
    onFailure: (error) => setRefused(errorCode(error) === 'unverified'),
    offer: email && <VerificationNotice email={email} keepsPage />,
  };
}
