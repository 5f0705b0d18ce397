import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { MessageCircle } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { CONVERSATION_ANCHOR } from '@domain/conversation/message';
import type { Group } from '@domain/groups/group';
import { SignInLink } from '@/entities/person/sign-in-link';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LazyPart } from '@/ui/lazy-part';
import { ConversationNote } from './conversation-note';
import { useAnchor } from './use-anchor';
import { useNeared } from './use-neared';

const SECTION = {
  position: 'relative',
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: 1.5,
  outline: 'none',
};

interface Props {
  group: Group;
  /** Whether the rest of the page has loaded, so that this one's place is known. */
  ready: boolean;
  /** The conversation. Its code loads only for a member, once this nears the screen. */
  children: ReactNode;
}

export function ConversationSection({ group, ready, children }: Props): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const titleId = useId();
  const section = useRef<HTMLElement>(null);
  const isAnchor = useAnchor(section, CONVERSATION_ANCHOR);
  const wanted = useNeared(section, ready, isAnchor);
  useEffect(() => keepFocus(section.current), []);

  const closed = group.conversationClosed;
  const waiting = (
    <Skeleton
      variant="rounded"
      animation={false}
      height={180}
      sx={{ 'html:not([data-signed-in]) &': { display: 'none' } }}
    />
  );
  return (
    <Box
      component="section"
      id={CONVERSATION_ANCHOR}
      ref={section}
      aria-labelledby={titleId}
      tabIndex={-1}
      {...focusFallback}
      sx={SECTION}
    >
      <Typography variant="h3" component="h2" id={titleId}>
        {t('groupPeople.conversation')}
      </Typography>
      {!member && (
        <div data-visitors-only>
          <ConversationNote
            picture={<MessageCircle size={20} />}
            action={
              <SignInLink size="small" variant="outlined" anchor={CONVERSATION_ANCHOR}>
                {t(closed ? 'groupPeople.signInToRead' : 'groupPeople.signInToAsk')}
              </SignInLink>
            }
          >
            {t(closed ? 'groupPeople.invitationClosed' : 'groupPeople.invitation')}
          </ConversationNote>
        </div>
      )}
      {member && wanted ? (
        <LazyPart key={member.uid} fallback={waiting}>
          {children}
        </LazyPart>
      ) : (
        member !== null && waiting
      )}
    </Box>
  );
}
