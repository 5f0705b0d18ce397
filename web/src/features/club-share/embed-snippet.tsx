import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import { useId, useState, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { EMBED_THEMES, embedPath } from '@domain/pages/embed';
import { useLanguage } from '@/locales/use-language';
import { Note, Section } from '@/ui/section';
import { CopyButton } from './copy-button';
import { EmbedPreview } from './embed-preview';
import { frameHtml } from './frame-html';

const CHOICES = [...EMBED_THEMES, 'device'] as const;

export function EmbedSnippet({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const labelId = useId();
  const [choice, setChoice] = useState<(typeof CHOICES)[number]>('light');
  const path = embedPath(club.id, choice === 'device' ? undefined : choice);
  const title = t('clubShare.website.frameTitle', { club: club.name });
  const snippet = frameHtml(location.origin + path, title);

  return (
    <Section title={t('clubShare.website.title')}>
      <Note>{t('clubShare.website.text')}</Note>
      <FormControl>
        <FormLabel id={labelId}>{t('clubShare.website.theme')}</FormLabel>
        <RadioGroup row aria-labelledby={labelId} value={choice}>
          {CHOICES.map((one) => (
            <FormControlLabel
              key={one}
              value={one}
              label={t(`clubShare.website.themes.${one}`)}
              control={<Radio onChange={() => setChoice(one)} />}
            />
          ))}
        </RadioGroup>
      </FormControl>
      <EmbedPreview path={path} />
      <TextField
        fullWidth
        multiline
        label={t('clubShare.website.label')}
        helperText={t('clubShare.website.hint')}
        value={snippet}
        onFocus={(event) => event.target.select()}
        slotProps={{ htmlInput: { readOnly: true, dir: 'ltr' } }}
        sx={{ textarea: { fontFamily: 'ui-monospace, monospace', fontSize: '0.8125rem' } }}
      />
      <CopyButton
        text={snippet}
        label={t('clubShare.website.copy')}
        done={t('clubShare.website.copied')}
      />
    </Section>
  );
}
