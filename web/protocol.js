// Made from raybox.app.protocol, which explains each type, by `python build.py types`.

/** @typedef {Button | PageButton | Link | Sender} Action */

/** @typedef {"plain" | "primary" | "icon" | "hit" | "reflection" | "keyboard" | "menu"} ActionStyle */

/**
 * @typedef {object} Actions
 * @property {"actions"} type
 * @property {Array<Action>} items
 * @property {"plain" | "fill" | "chips" | "list" | "pins"} style
 */

/**
 * @typedef {object} AtItem
 * @property {"go_to" | "edit" | "remove"} do
 * @property {number} index
 */

/**
 * @typedef {object} AtPort
 * @property {"fire" | "doubt"} do
 * @property {string} port
 */

/**
 * @typedef {object} BackupAdvice
 * @property {"backup_advice"} type
 * @property {Array<Action>} actions
 */

/** @typedef {Section | Text | Actions | Choice | TileGrid | CampaignMap | Wall | Facts | Table | Figures | Form | FilePicker | ProgressBar | CalendarMonth | RayList | Plot | DeviceFacts | BackupAdvice | Welcome | IfVibrates} Block */

/**
 * @typedef {object} BoardView
 * @property {Array<string>} columns
 * @property {number} height
 * @property {Record<Side, Array<string>>} coordinates
 * @property {boolean} [isNumbered]
 * @property {boolean} [isBig]
 * @property {Record<string, Marker>} known
 * @property {Record<string, Mark>} marks
 * @property {Array<string> | null} atoms
 * @property {Array<Share> | null} shares
 * @property {Array<PathView>} paths
 * @property {Record<string, Flag>} flags
 * @property {Record<string, string>} [numbers]
 * @property {boolean} [canSketch]
 * @property {boolean} raysCost
 * @property {boolean} [cannotFire]
 * @property {Array<string>} [sealed]
 * @property {Array<string>} [windows]
 * @property {number} showing
 */

/**
 * @typedef {object} Button
 * @property {string} [id]
 * @property {ActionStyle} [style]
 * @property {string} [icon]
 * @property {Words} [about]
 * @property {Thumbnail} [picture]
 * @property {boolean} [pressed]
 * @property {boolean} [current]
 * @property {boolean} [disabled]
 * @property {"button"} type
 * @property {Words} label
 * @property {Intent} intent
 */

/**
 * @typedef {object} ByName
 * @property {"take_back" | "download" | "discard" | "delete" | "choose" | "sent"} do
 * @property {string} name
 */

/**
 * @typedef {object} CalendarDay
 * @property {Words} label
 * @property {Words} speech
 * @property {string | null} route
 * @property {number} solved
 * @property {boolean} current
 */

/**
 * @typedef {object} CalendarMonth
 * @property {"calendar"} type
 * @property {Array<string>} weekdays
 * @property {number} firstColumn
 * @property {Array<CalendarDay>} items
 */

/**
 * @typedef {object} CampaignMap
 * @property {"map"} type
 * @property {Array<MapChapter>} chapters
 */

/** @typedef {"atom" | "window" | "up" | "right" | "down" | "left"} CellTool */

/**
 * @typedef {object} Choice
 * @property {"choice"} type
 * @property {Words} label
 * @property {Array<Button>} items
 */

/**
 * @typedef {object} ChooseCellTool
 * @property {"cell_tool"} do
 * @property {CellTool} tool
 */

/**
 * @typedef {object} ChooseMark
 * @property {"tool"} do
 * @property {Mark} mark
 */

/**
 * @typedef {object} ChoosePortTool
 * @property {"port_tool"} do
 * @property {PortTool} tool
 */

/** @typedef {"wake" | "keep_home" | "backup" | "backed_up" | "dismiss" | "undo" | "redo" | "promote" | "lens" | "test" | "hint" | "follow" | "check" | "give_up" | "reveal" | "new" | "again" | "export" | "pause" | "rule" | "scoring" | "try_again" | "pin" | "hide" | "seek" | "go_on" | "abandon" | "choose_kind" | "set_up" | "finish_it" | "send_puzzle" | "paths" | "loop" | "sign" | "afresh" | "erase" | "practise" | "clear" | "all_drafts" | "cancel" | "restore"} Command */

/**
 * @typedef {object} CountMeter
 * @property {"count"} type
 * @property {string} count
 * @property {string} atLeast
 * @property {Words} figure
 * @property {Dialog} about
 * @property {Words} unit
 * @property {Words} note
 * @property {Words} speech
 * @property {boolean} busy
 * @property {boolean} exact
 * @property {boolean} proven
 * @property {number} left
 * @property {Array<Action>} tools
 */

/** @typedef {"kind" | "side" | "fog" | "shots" | "help"} DesignPart */

/**
 * @typedef {object} DeviceFacts
 * @property {"device"} type
 */

/**
 * @typedef {object} Dialog
 * @property {Words} title
 * @property {Array<Block>} blocks
 */

/**
 * @typedef {object} Download
 * @property {"download"} effect
 * @property {string} name
 * @property {string} text
 * @property {Intent} [onSaved]
 */

/**
 * @typedef {object} DragSketch
 * @property {"sketch"} do
 * @property {string} port
 * @property {Array<string>} cells
 */

/** @typedef {Write | Download | PushRoute | Send | KeepHome} Effect */

/**
 * @typedef {object} EnterResult
 * @property {"result"} do
 * @property {"hit" | "reflection" | "none"} result
 */

/** @typedef {Opened | Fired | Marked | Happened} Event */

/**
 * @typedef {object} Extras
 * @property {Words} [subtitle]
 * @property {number} [rank]
 * @property {string} [picker]
 * @property {Stage} [stage]
 * @property {GameFacts} [game]
 * @property {Array<Action>} [corner]
 * @property {ProgressBar} [waiting]
 */

/**
 * @typedef {object} Fact
 * @property {string} id
 * @property {Words} label
 * @property {Words} value
 * @property {number} [streak]
 * @property {number} [par]
 */

/**
 * @typedef {object} Facts
 * @property {"facts"} type
 * @property {Array<Fact>} items
 */

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {Words} label
 * @property {string} value
 * @property {"number" | "short" | "wide" | "line" | "lines" | "picture"} kind
 * @property {Words} hint
 */

/**
 * @typedef {object} Figure
 * @property {BoardView} board
 * @property {Words} caption
 */

/**
 * @typedef {object} Figures
 * @property {"figures"} type
 * @property {Array<Figure>} items
 * @property {boolean} isSmall
 */

/** @typedef {"backup" | "save" | "rays"} FileName */

/**
 * @typedef {object} FilePicker
 * @property {"file"} type
 * @property {FileName} form
 * @property {Words} label
 * @property {number} limit
 */

/**
 * @typedef {object} FinishPuzzle
 * @property {"finish"} do
 * @property {"easier" | "harder"} way
 * @property {boolean} opensWindows
 */

/**
 * @typedef {object} Fired
 * @property {"fired"} event
 * @property {string} port
 * @property {ResultKind} kind
 */

/** @typedef {"suggested" | "chosen" | "evidence" | "disagrees" | "ticked" | "missed" | "wrong" | "look-alike" | "invisible" | "doubted" | "spare" | "moved" | "needed" | "rival" | "turn" | "cleared" | "swept" | "clash" | "mistaken" | "aside" | "other" | "unseen"} Flag */

/**
 * @typedef {object} Form
 * @property {"form"} type
 * @property {FormName} form
 * @property {Words} submit
 * @property {Array<Field>} fields
 * @property {string} version
 */

/**
 * @typedef {object} FormError
 * @property {"submit" | "file"} do
 * @property {FormName | FileName} form
 * @property {Words} text
 */

/** @typedef {"size" | "board" | "rays" | "match" | "signature" | "sender" | "title" | "puzzle"} FormName */

/**
 * @typedef {object} GameFacts
 * @property {Status} status
 * @property {Score} score
 * @property {string | null} boardId
 * @property {ChooseMark} resume
 * @property {boolean} [isTicking]
 */

/**
 * @typedef {object} Happened
 * @property {"replaced" | "proven" | "refuted" | "won" | "lost" | "revealed" | "dropped" | "shown" | "passed" | "erased"} event
 */

/**
 * @typedef {object} HintHeading
 * @property {Words} title
 * @property {Words} place
 * @property {Array<Action>} actions
 */

/**
 * @typedef {object} HomeDay
 * @property {number} begins
 * @property {number} ends
 * @property {number} zone
 * @property {View} view
 */

/**
 * @typedef {object} IfVibrates
 * @property {"if_vibrates"} type
 * @property {Array<Block>} blocks
 */

/** @typedef {Start | Speak | Open | Stored | SetSwitch | AtPort | MarkCell | Paint | DragSketch | ChooseMark | ChooseCellTool | ChoosePortTool | SetPart | FinishPuzzle | EnterResult | StepBy | AtItem | ByName | Submit | PickFile | Plain} Intent */

/**
 * @typedef {object} KeepHome
 * @property {"keep_home"} effect
 * @property {Array<HomeDay>} days
 */

/**
 * @typedef {object} Link
 * @property {string} [id]
 * @property {ActionStyle} [style]
 * @property {string} [icon]
 * @property {Words} [about]
 * @property {Thumbnail} [picture]
 * @property {boolean} [pressed]
 * @property {boolean} [current]
 * @property {boolean} [disabled]
 * @property {"link"} type
 * @property {Words} label
 * @property {string} route
 */

/**
 * @typedef {object} Look
 * @property {string} [id]
 * @property {ActionStyle} [style]
 * @property {string} [icon]
 * @property {Words} [about]
 * @property {Thumbnail} [picture]
 * @property {boolean} [pressed]
 * @property {boolean} [current]
 * @property {boolean} [disabled]
 */

/**
 * @typedef {object} MapChapter
 * @property {Words} label
 * @property {Words} title
 * @property {number} hue
 * @property {Thumbnail} emblem
 * @property {Array<Link>} lessons
 * @property {Array<MapStop>} stops
 * @property {Words} remark
 */

/**
 * @typedef {object} MapStop
 * @property {Words} label
 * @property {Words} speech
 * @property {string | null} route
 * @property {"ahead" | "open" | "next" | "solved"} state
 * @property {Thumbnail} picture
 * @property {Words} [status]
 * @property {string} [icon]
 * @property {Medal} [medal]
 */

/** @typedef {"atom" | "empty" | "unsure"} Mark */

/**
 * @typedef {object} MarkCell
 * @property {"mark"} do
 * @property {string} cell
 * @property {Mark} [mark]
 */

/**
 * @typedef {object} Marked
 * @property {"marked"} event
 * @property {string} cell
 * @property {Mark | null} mark
 */

/**
 * @typedef {object} Marker
 * @property {ResultKind} kind
 * @property {string} label
 * @property {string} to
 * @property {Words} speech
 */

/** @typedef {"gold" | "silver" | "none"} Medal */

/** @typedef {CountMeter | TitleMeter} Meter */

/**
 * @typedef {object} Note
 * @property {Words} text
 * @property {Tone} tone
 * @property {Array<Action>} links
 * @property {number | null} [progress]
 */

/**
 * @typedef {object} Notice
 * @property {string} id
 * @property {Words} text
 * @property {Array<Action>} actions
 */

/**
 * @typedef {object} Open
 * @property {"open"} do
 * @property {string} route
 */

/**
 * @typedef {object} Opened
 * @property {"opened"} event
 * @property {boolean} keepsPlace
 */

/**
 * @typedef {object} PageButton
 * @property {string} [id]
 * @property {ActionStyle} [style]
 * @property {string} [icon]
 * @property {Words} [about]
 * @property {Thumbnail} [picture]
 * @property {boolean} [pressed]
 * @property {boolean} [current]
 * @property {boolean} [disabled]
 * @property {"page_button"} type
 * @property {Words} label
 * @property {PageCommand} command
 */

/** @typedef {"retry" | "update" | "install" | "print" | "keys" | "menu" | "close" | "stay" | "shoot" | "zoom" | "share_file"} PageCommand */

/**
 * @typedef {object} Paint
 * @property {"paint"} do
 * @property {Array<string>} cells
 * @property {Mark | null} mark
 */

/**
 * @typedef {object} PathLabel
 * @property {string} text
 * @property {[number, number]} at
 */

/** @typedef {"plain" | "faint" | "disagrees" | "likely" | "sketch"} PathStyle */

/**
 * @typedef {object} PathView
 * @property {Array<[number, number]>} points
 * @property {ResultKind} kind
 * @property {Array<string>} ends
 * @property {boolean} startsInside
 * @property {PathStyle} style
 * @property {PathLabel} [label]
 */

/**
 * @typedef {object} PickFile
 * @property {"file"} do
 * @property {FileName} form
 * @property {number} size
 * @property {string | null} data
 */

/**
 * @typedef {object} Plain
 * @property {Command} do
 */

/**
 * @typedef {object} Plot
 * @property {"plot"} type
 * @property {Words} label
 * @property {Words} xLabel
 * @property {Array<[number, Words]>} x
 * @property {Array<[number, Words]>} y
 * @property {Array<PlotSeries>} series
 */

/**
 * @typedef {object} PlotSeries
 * @property {Words} name
 * @property {SeriesStyle} style
 * @property {Array<[number, number]>} points
 */

/** @typedef {"show" | "seal" | "lie"} PortTool */

/**
 * @typedef {object} ProgressBar
 * @property {"progress"} type
 * @property {Words} label
 * @property {number | null} done
 */

/**
 * @typedef {object} PushRoute
 * @property {"push_route"} effect
 */

/**
 * @typedef {object} RayList
 * @property {"rays"} type
 * @property {Array<RayRow>} items
 */

/**
 * @typedef {object} RayRow
 * @property {string} port
 * @property {ResultKind} kind
 * @property {Words} label
 * @property {Words} text
 * @property {Words} detail
 * @property {Words} note
 * @property {Array<Action>} actions
 * @property {Intent} [intent]
 */

/**
 * @typedef {object} Region
 * @property {string} thousands
 * @property {string} decimal
 * @property {number} groupSize
 * @property {number} leastGrouped
 * @property {number} firstWeekday
 */

/**
 * @typedef {object} Reply
 * @property {View} view
 * @property {Array<Event>} events
 * @property {Array<Effect>} effects
 */

/**
 * @typedef {object} Request
 * @property {Intent} intent
 * @property {number} now
 * @property {number} zone
 * @property {string} random
 * @property {string | null} boardId
 * @property {boolean} [visible]
 */

/**
 * @typedef {object} ResultCard
 * @property {Status} status
 * @property {Verdict | null} verdict
 * @property {Medal | null} medal
 * @property {Words} title
 * @property {Array<Fact>} figures
 * @property {Words} text
 * @property {Array<Action>} actions
 */

/** @typedef {"hit" | "reflection" | "detour" | "loop"} ResultKind */

/**
 * @typedef {object} Score
 * @property {number} value
 * @property {Words} unit
 * @property {boolean} isOrdinal
 */

/**
 * @typedef {object} ScreenView
 * @property {Words} [subtitle]
 * @property {number} [rank]
 * @property {string} [picker]
 * @property {Stage} [stage]
 * @property {GameFacts} [game]
 * @property {Array<Action>} [corner]
 * @property {ProgressBar} [waiting]
 * @property {string} route
 * @property {Words} title
 * @property {Array<Block>} blocks
 */

/**
 * @typedef {object} Section
 * @property {"section"} type
 * @property {Words} title
 * @property {Array<Block>} blocks
 * @property {SectionStyle} style
 */

/** @typedef {"plain" | "paper" | "folded" | "open" | "groups" | "group"} SectionStyle */

/**
 * @typedef {object} Send
 * @property {"send"} effect
 * @property {Sender} action
 */

/**
 * @typedef {object} Sender
 * @property {string} [id]
 * @property {ActionStyle} [style]
 * @property {string} [icon]
 * @property {Words} [about]
 * @property {Thumbnail} [picture]
 * @property {boolean} [pressed]
 * @property {boolean} [current]
 * @property {boolean} [disabled]
 * @property {"copy" | "share"} type
 * @property {Words} label
 * @property {Words} text
 * @property {string} route
 * @property {Intent} [onSent]
 */

/** @typedef {"line" | "area" | "dashed" | "gold" | "silver" | "rings"} SeriesStyle */

/**
 * @typedef {object} SetPart
 * @property {"part"} do
 * @property {DesignPart} name
 * @property {string} value
 */

/**
 * @typedef {object} SetSwitch
 * @property {"set"} do
 * @property {Switch} name
 * @property {string} value
 */

/**
 * @typedef {object} Share
 * @property {string} text
 * @property {Words} speech
 * @property {"never" | "maybe" | "always"} certainty
 * @property {number} heat
 */

/** @typedef {"top" | "right" | "bottom" | "left"} Side */

/**
 * @typedef {object} Speak
 * @property {"speak"} do
 * @property {string} catalogue
 */

/**
 * @typedef {object} Stage
 * @property {BoardView} board
 * @property {Meter} meter
 * @property {Note | null} note
 * @property {Array<Block>} tools
 * @property {ResultCard | null} result
 * @property {boolean} [isWordy]
 * @property {HintHeading} [hint]
 * @property {TallyLine} [tally]
 * @property {Words} [caution]
 * @property {Words} [printed]
 * @property {boolean} [printsClosed]
 */

/**
 * @typedef {object} Start
 * @property {"start"} do
 * @property {string} route
 * @property {Record<string, string>} store
 * @property {ChooseMark} [resume]
 * @property {Record<string, string>} [languages]
 * @property {string} [catalogue]
 */

/** @typedef {"playing" | "solved" | "lost" | "revealed"} Status */

/**
 * @typedef {object} StepBy
 * @property {"step"} do
 * @property {number} by
 */

/**
 * @typedef {object} Stored
 * @property {"stored"} do
 * @property {string} key
 * @property {string} text
 */

/**
 * @typedef {object} Submit
 * @property {"submit"} do
 * @property {FormName} form
 * @property {Record<string, string>} fields
 */

/** @typedef {"language" | "theme" | "count" | "aim" | "sound" | "vibration" | "ports" | "timer"} Switch */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {Words} label
 * @property {Array<Words>} head
 * @property {Array<Array<string | Button | PageButton | Link | Sender>>} rows
 */

/**
 * @typedef {object} TallyLine
 * @property {Score} score
 * @property {Words} aim
 * @property {number | null} par
 * @property {Medal} [stake]
 * @property {number} marked
 * @property {Words} hidden
 */

/**
 * @typedef {object} Text
 * @property {"text"} type
 * @property {Words} text
 * @property {TextStyle} style
 */

/** @typedef {"plain" | "lead" | "quiet" | "label" | "code" | "status" | "good" | "error"} TextStyle */

/**
 * @typedef {object} Thumbnail
 * @property {number} width
 * @property {number} height
 * @property {Array<[number, number]>} atoms
 * @property {Array<[number, number, ResultKind]>} markers
 * @property {Array<PathView>} paths
 * @property {boolean} [isCalendar]
 * @property {[number, number]} [pips]
 */

/**
 * @typedef {object} TileGrid
 * @property {"tiles"} type
 * @property {Array<TileView>} items
 * @property {TileStyle} style
 */

/** @typedef {"plain" | "rows" | "hero"} TileStyle */

/**
 * @typedef {object} TileView
 * @property {Words} label
 * @property {string} route
 * @property {Words} about
 * @property {Words} status
 * @property {"new" | "begun" | "solved"} state
 * @property {Thumbnail} picture
 * @property {Medal} [medal]
 * @property {number} [done]
 */

/**
 * @typedef {object} TitleMeter
 * @property {"title"} type
 * @property {Words} title
 * @property {Words} note
 * @property {Array<Action>} tools
 */

/** @typedef {"plain" | "hint" | "good" | "warning" | "error"} Tone */

/** @typedef {"proven" | "guessed"} Verdict */

/**
 * @typedef {object} View
 * @property {Words} [subtitle]
 * @property {number} [rank]
 * @property {string} [picker]
 * @property {Stage} [stage]
 * @property {GameFacts} [game]
 * @property {Array<Action>} [corner]
 * @property {ProgressBar} [waiting]
 * @property {string} route
 * @property {Words} title
 * @property {Array<Block>} blocks
 * @property {Words} language
 * @property {string} languageChoice
 * @property {Array<Link>} tabs
 * @property {string} theme
 * @property {string} aim
 * @property {string} sound
 * @property {string} vibration
 * @property {Array<Notice>} notices
 * @property {Dialog | null} dialog
 * @property {FormError | null} formError
 * @property {Words} speech
 */

/**
 * @typedef {object} Wall
 * @property {"wall"} type
 * @property {Words} title
 * @property {Words} text
 * @property {Array<[Thumbnail, number, Medal | null]>} items
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {Words} name
 * @property {Words} text
 * @property {BoardView} board
 * @property {Link} start
 * @property {Array<Link>} [others]
 */

/** @typedef {string} Words */

/**
 * @typedef {object} Write
 * @property {"write"} effect
 * @property {Array<[string, string | null]>} changes
 * @property {boolean} allOrNothing
 */

export {};
