import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Step from '@mui/material/Step';
import StepButton from '@mui/material/StepButton';
import Stepper from '@mui/material/Stepper';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { AwaitingApproval } from '@/entities/site/awaiting-approval';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { PageHeading } from '@/ui/page-heading';

const STEPS = ['dates', 'people', 'website'] as const;

type StepName = (typeof STEPS)[number];

interface Props {
  club: Club;
  steps: Record<StepName, ReactNode>;
}

/** Steps in any order, of which none is required. One that was opened keeps what was typed in it. */
export function GuidedStart({ club, steps }: Props): ReactNode {
  const { t } = useLanguage();
  const [params, setParams] = useSearchParams();
  const current = STEPS.find((step) => step === params.get('step')) ?? 'dates';
  const next = STEPS[STEPS.indexOf(current) + 1];
  const [opened, setOpened] = useState([current]);
  if (!opened.includes(current)) setOpened([...opened, current]);

  const panel = useRef<HTMLElement>(null);
  const moved = opened.length > 1;
  useEffect(() => {
    if (moved) panel.current?.focus({ preventScroll: true });
  }, [current, moved]);

  return (
    <Box sx={{ maxWidth: 820, overflowWrap: 'anywhere' }}>
      <PageHeading title={t('moveIn.title', { club: club.name })} intro={t('moveIn.intro')} />
      {club.awaitsApproval && (
        <Box sx={{ mb: 3 }}>
          <AwaitingApproval kind="club" />
        </Box>
      )}
      <Stepper nonLinear alternativeLabel activeStep={STEPS.indexOf(current)} sx={{ mb: 3 }}>
        {STEPS.map((step) => (
          <Step key={step}>
            <StepButton onClick={() => setParams({ step })}>{t(`moveIn.steps.${step}`)}</StepButton>
          </Step>
        ))}
      </Stepper>
      {opened.map((step) => (
        <Box
          key={step}
          ref={step === current ? panel : undefined}
          role="group"
          aria-label={t(`moveIn.steps.${step}`)}
          tabIndex={-1}
          hidden={step !== current}
          sx={{ outline: 0, overflowWrap: 'break-word' }}
        >
          {steps[step]}
        </Box>
      ))}
      <Box
        sx={{
          display: 'flex',
          flexWrap: 'wrap',
          justifyContent: 'flex-end',
          gap: 1,
          mt: 3,
          // Below a form that is yet to be sent, Next would pass for its button.
          '[role=group]:not([hidden]):has([data-unfinished]) ~ &': { display: 'none' },
        }}
      >
        {next && (
          <LinkButton to={paths.club(club.id)} variant="text">
            {t('moveIn.leave')}
          </LinkButton>
        )}
        {next ? (
          <Button variant="outlined" onClick={() => setParams({ step: next })}>
            {t(`moveIn.next.${current}`)}
          </Button>
        ) : (
          <LinkButton to={paths.club(club.id)}>{t('moveIn.next.website')}</LinkButton>
        )}
      </Box>
    </Box>
  );
}
