import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Tooltip from '@mui/material/Tooltip';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { Trash2 } from 'lucide-react';
import { lazy, useEffect, useRef, useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, RADIUS, tint } from '@/theme/tokens';
import { useHoldSubmit } from '@/ui/form/hold-submit';
import { LazyPart } from '@/ui/lazy-part';
import { BlobPhoto } from './blob-photo';
import { openPicture } from './open-picture';
import { ASPECTS, type PictureKind } from './picture-rules';
import { UploadFailure } from './upload-failure';
import { UploadProgress } from './upload-progress';
import { useDroppedFile } from '@/ui/use-dropped-file';
import { usePictureUpload, type PictureUpload } from './use-picture-upload';

const CropDialog = lazy(() => import('./crop-dialog'));

/** The height of the picture that a picker shows. */
export const PICKED_SIZE = 72;

const CORNERS: Record<PictureKind, string> = { cover: RADIUS.control, club: '24%', face: '50%' };

const Zone = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 14,
  padding: 12,
  border: `1.5px dashed ${theme.alpha(theme.vars.palette.text.primary, 0.24)}`,
  borderRadius: RADIUS.surface,
  '&[data-hovering="true"]': {
    borderColor: theme.vars.palette.primary.main,
    background: tint(ACCENT_HUE, 'wash'),
  },
}));

interface Props {
  kind: PictureKind;
  /** Whether there is a picture that could be removed. */
  hasPicture: boolean;
  /** Given the address of an upload, or '' when the picture is removed. */
  onChange: (url: string) => void;
  /** For a form that must send the picture itself. It is only held there. */
  holdIn?: PictureUpload;
  /** The picture as it is now. */
  children: ReactNode;
}

/** Within a Form: choose, drop or paste a picture, crop it, and upload it. */
export function PicturePicker({ kind, hasPicture, onChange, holdIn, children }: Props): ReactNode {
  const { t } = useLanguage();
  const own = usePictureUpload();
  const { state, hold, send, refuse, cancel } = holdIn ?? own;
  const [cropping, setCropping] = useState<HTMLImageElement>();
  const zone = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  const sending = state.step === 'sending';
  const pending = state.step === 'failed' ? undefined : state.picture;
  const filled = hasPicture || pending !== undefined;

  const open = (file: File): void => void openPicture(file).then(setCropping, refuse);
  const stopCropping = (): void => setCropping(undefined);
  const hovering = useDroppedFile(zone, open);
  const undecided = state.step === 'failed' && state.picture ? t('picture.undecided') : null;
  const wait = sending ? t('picture.wait') : undecided;
  useHoldSubmit(holdIn ? null : wait);
  useEffect(() => cropping && (() => URL.revokeObjectURL(cropping.src)), [cropping]);

  function accept(picture: Blob): void {
    stopCropping();
    if (holdIn) {
      hold(picture);
      return;
    }
    // The state has any failure.
    send(picture).then(
      (url) => url && onChange(url),
      () => undefined,
    );
  }

  // These buttons go when pressed, and the focus must not go with them.
  function remove(): void {
    dismiss();
    if (!pending) onChange('');
  }
  function dismiss(): void {
    mainButton.current?.focus();
    cancel();
  }
  function retry(picture: Blob): void {
    mainButton.current?.focus();
    accept(picture);
  }

  const { picture: unsent } = state;
  const news =
    state.step === 'held'
      ? t('picture.held')
      : state.step === 'done' && hasPicture && t('picture.uploaded');
  const hint = hovering ? t('picture.dropNow') : t('picture.dropHint');

  return (
    <div>
      <Zone ref={zone} data-hovering={hovering}>
        <Box
          sx={{ position: 'relative', display: 'grid', overflow: 'hidden' }}
          style={{
            width: PICKED_SIZE * ASPECTS[kind],
            height: PICKED_SIZE,
            borderRadius: CORNERS[kind],
          }}
        >
          {children}
          {pending && <BlobPhoto picture={pending} />}
        </Box>
        <Box sx={{ flex: '1 1 150px', display: 'grid', justifyItems: 'start', gap: 0.5 }}>
          <Box sx={{ display: 'flex', gap: 0.25 }}>
            <Button
              ref={mainButton}
              variant="outlined"
              size="small"
              aria-label={filled && !sending ? t('picture.replaceInFull') : undefined}
              onClick={sending ? cancel : () => chooser.current?.click()}
            >
              {t(sending ? 'picture.cancel' : filled ? 'picture.replace' : 'picture.choose')}
            </Button>
            {filled && !sending && (
              <Tooltip title={t('picture.remove')} placement="top">
                <IconButton onClick={remove}>
                  <Trash2 size={18} />
                </IconButton>
              </Tooltip>
            )}
          </Box>
          {state.step === 'sending' && <UploadProgress fraction={state.fraction} />}
          <Typography variant="caption" component="p" color="textSecondary">
            <span aria-live="polite">{!hovering && news}</span>
            {!sending && (hovering || !news) && (
              <Box component="span" sx={{ '@media (pointer: coarse)': { display: 'none' } }}>
                {hint}
              </Box>
            )}
          </Typography>
        </Box>
        <input
          ref={chooser}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) open(target.files[0]);
            // Or choosing the same file again would do nothing.
            target.value = '';
          }}
        />
      </Zone>
      {state.step === 'failed' && (
        <UploadFailure
          error={state.error}
          onRetry={unsent && (() => retry(unsent))}
          onClose={dismiss}
        />
      )}
      {cropping && (
        <LazyPart key={cropping.src} onFailure={stopCropping}>
          <CropDialog
            image={cropping}
            kind={kind}
            onCropped={accept}
            onFailure={(error) => {
              stopCropping();
              refuse(error);
            }}
            onClose={stopCropping}
          />
        </LazyPart>
      )}
    </div>
  );
}
