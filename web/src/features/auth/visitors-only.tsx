import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import { useMember } from '@/lib/member';
import { useOrigin } from '@/lib/origin';
import { Spinner } from '@/ui/spinner';
import { WelcomeBack } from './welcome-back';

/** Runs a way of signing in, and then returns to where the visitor came from. */
export type Enter = (signIn: () => Promise<unknown>) => Promise<void>;

interface Props {
  /** The toast for having got in. */
  greeting: string;
  children: (enter: Enter) => ReactNode;
}

/** Shows its form to a visitor, and Welcome Back to someone who is signed in already. */
export function VisitorsOnly({ greeting, children }: Props): ReactNode {
  const member = useMember();
  const { from } = useOrigin();
  const navigate = useNavigate();
  // Auth reports the member before their profile is saved; the form stays until all is done.
  const [attempts, setAttempts] = useState(0);

  const enter: Enter = async (signIn) => {
    setAttempts((count) => count + 1);
    try {
      await signIn();
    } catch (error) {
      setAttempts((count) => count - 1);
      throw error;
    }
    toast.success(greeting);
    await navigate(from, { replace: true });
  };

  if (member === undefined) return <Spinner />;
  return member && attempts === 0 ? <WelcomeBack member={member} /> : children(enter);
}
