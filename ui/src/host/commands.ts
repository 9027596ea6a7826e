/** Every feature's commands, as one type. */

import type { AidsReplies } from './bindings/AidsReplies';
import type { AidsRequest } from './bindings/AidsRequest';
import type { AnalysisReplies } from './bindings/AnalysisReplies';
import type { AnalysisRequest } from './bindings/AnalysisRequest';
import type { BackupReplies } from './bindings/BackupReplies';
import type { BackupRequest } from './bindings/BackupRequest';
import type { BatchReplies } from './bindings/BatchReplies';
import type { BatchRequest } from './bindings/BatchRequest';
import type { ClockReplies } from './bindings/ClockReplies';
import type { ClockRequest } from './bindings/ClockRequest';
import type { CreateReplies } from './bindings/CreateReplies';
import type { CreateRequest } from './bindings/CreateRequest';
import type { DrillReplies } from './bindings/DrillReplies';
import type { DrillRequest } from './bindings/DrillRequest';
import type { ExchangeReplies } from './bindings/ExchangeReplies';
import type { ExchangeRequest } from './bindings/ExchangeRequest';
import type { GradeReplies } from './bindings/GradeReplies';
import type { GradeRequest } from './bindings/GradeRequest';
import type { GuideReplies } from './bindings/GuideReplies';
import type { GuideRequest } from './bindings/GuideRequest';
import type { MarksReplies } from './bindings/MarksReplies';
import type { MarksRequest } from './bindings/MarksRequest';
import type { PermuteReplies } from './bindings/PermuteReplies';
import type { PermuteRequest } from './bindings/PermuteRequest';
import type { PlayReplies } from './bindings/PlayReplies';
import type { PlayRequest } from './bindings/PlayRequest';
import type { PrintReplies } from './bindings/PrintReplies';
import type { PrintRequest } from './bindings/PrintRequest';
import type { ScanReplies } from './bindings/ScanReplies';
import type { ScanRequest } from './bindings/ScanRequest';
import type { ShelfReplies } from './bindings/ShelfReplies';
import type { ShelfRequest } from './bindings/ShelfRequest';
import type { SolvingReplies } from './bindings/SolvingReplies';
import type { SolvingRequest } from './bindings/SolvingRequest';
import type { StraightsReplies } from './bindings/StraightsReplies';
import type { StraightsRequest } from './bindings/StraightsRequest';
import type { TlgReplies } from './bindings/TlgReplies';
import type { TlgRequest } from './bindings/TlgRequest';
import type { WorkspacesReplies } from './bindings/WorkspacesReplies';
import type { WorkspacesRequest } from './bindings/WorkspacesRequest';

export type Request =
  | AidsRequest
  | AnalysisRequest
  | BackupRequest
  | BatchRequest
  | ClockRequest
  | CreateRequest
  | DrillRequest
  | ExchangeRequest
  | GradeRequest
  | GuideRequest
  | MarksRequest
  | PermuteRequest
  | PlayRequest
  | PrintRequest
  | ScanRequest
  | ShelfRequest
  | SolvingRequest
  | StraightsRequest
  | TlgRequest
  | WorkspacesRequest;

export type Replies = AidsReplies &
  AnalysisReplies &
  BackupReplies &
  BatchReplies &
  ClockReplies &
  CreateReplies &
  DrillReplies &
  ExchangeReplies &
  GradeReplies &
  GuideReplies &
  MarksReplies &
  PermuteReplies &
  PlayReplies &
  PrintReplies &
  ScanReplies &
  ShelfReplies &
  SolvingReplies &
  StraightsReplies &
  TlgReplies &
  WorkspacesReplies;
