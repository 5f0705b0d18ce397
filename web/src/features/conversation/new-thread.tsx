import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';
import { can } from '@domain/permissions';
import { useLanguage } from '@/locales/use-language';
import { TARGET } from '@/theme/tokens';
import { usePostMessage } from './api/post-message';
import { MessageBox } from './message-box';
import type { Scene } from './scene';

/** The browser's own: MUI's would add half as much again to this part's code. */
const Tick = styled('label')(({ theme }) => ({
  ...theme.typography.body2,
  display: 'flex',
  flex: '1 1 9rem',
  alignItems: 'center',
  gap: 10,
  minHeight: TARGET,
  cursor: 'pointer',
  input: {
    flex: 'none',
    width: 20,
    height: 20,
    margin: 0,
    accentColor: theme.vars.palette.primary.main,
  },
}));

/** The box for a first message. Someone who cannot write gets `instead`, unless they had begun. */
export function NewThread({ scene, instead }: { scene: Scene; instead: ReactNode }): ReactNode {
  const { t } = useLanguage();
  const { group, viewer, barred } = scene;
  const post = usePostMessage(group.id);
  const [text, setText] = useState('');
  // It stays ticked after sending, so that an afterthought is not public by mistake.
  const [isPrivate, setPrivate] = useState(false);
  const organises = can(viewer, 'moderate', group);
  const audience = organises ? 'notAnnounced' : 'public';
  if (barred && text === '') return instead;

  return (
    <MessageBox
      label={t('conversation.write.label')}
      placeholder={t(`conversation.write.${organises ? 'welcome' : 'ask'}`)}
      audience={t(isPrivate ? 'conversation.private.own' : `conversation.write.${audience}`)}
      isPrivate={isPrivate}
      sendLabel={t(`conversation.write.${isPrivate ? 'sendPrivately' : 'send'}`)}
      text={text}
      onChange={setText}
      barred={barred}
      onSend={() => post({ text, private: isPrivate, replyTo: null }).then(() => setText(''))}
    >
      {(!organises || isPrivate) && (
        <Tick>
          <input
            type="checkbox"
            checked={isPrivate}
            onChange={({ target }) => setPrivate(target.checked)}
          />
          {t('conversation.write.privately')}
        </Tick>
      )}
    </MessageBox>
  );
}
