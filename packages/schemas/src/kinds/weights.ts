// Written by packages/schemas/training/fit-kinds.ts.
// Fitted on WCXB (Foley, 2026; CC BY 4.0); docs/content.md has the method.

export const TITLE: string = `like:declared:0=-1.36 divided=-1.3 like:address:0=-1.27 none=-0.69 name=-0.59 fromHeading:6=-0.59 fromStart:6=-0.59
region:navigation=-0.58 title:butFirst=-0.54 name:butLast=-0.53 fromStart:1=-0.51 fromHeading:-6=-0.51 h1Among:3=-0.43
hidden=-0.42 h4=-0.4 fromHeading:3=-0.39 like:address:1=-0.37 hasSite=-0.36 h1Among:2=-0.34 fromHeading:5=-0.34
fromStart:-5=-0.33 like:declared:1=-0.32 link=-0.32 fromStart:0=-0.31 fromHeading:-3=-0.29 h4Among:1=-0.26
h2Among:1=-0.25 h5=-0.25 nearest:2=-0.22 region:control=-0.22 headline:butFirst=-0.21 fromStart:-4=-0.2
region:promotion=-0.2 nearest:1=-0.19 fromStart:-1=-0.17 fromStart:4=-0.16 region:footer=-0.16 placed=-0.15
h4Among:0=-0.13 words:1=-0.13 region:dialog=-0.13 like:heading:2=-0.12 region:aside=-0.11 region:related=-0.11
fromHeading:2=-0.1 h5Among:1=-0.1 like:heading:0=-0.09 h3Among:2=-0.09 region:header=-0.07 isSite=-0.06 h3=-0.06
h3Among:0=-0.06 fromStart:5=-0.05 h6=-0.04 fromHeading:-5=-0.04 h6Among:1=-0.03 title:butLast=0.06 h2Among:2=0.07
h2=0.09 h3Among:1=0.12 og:butFirst=0.14 fromStart:3=0.14 title=0.16 h2Among:0=0.17 fromHeading:1=0.17
fromHeading:-1=0.21 like:heading:3=0.23 region:undefined=0.24 words:2=0.26 fromStart:-3=0.26 like:heading:1=0.27
name:butFirst=0.27 fromHeading:-2=0.27 fromHeading:0=0.28 region:main=0.3 shown=0.31 within:name=0.32 og:first=0.32
like:address:2=0.32 like:heading:4=0.35 headline:first=0.35 nearest=0.36 nearest:3=0.36 words:3=0.39 h1=0.39
fromHeading:4=0.41 like:declared:2=0.44 name:first=0.45 title:first=0.45 og:butLast=0.47 fromStart:-6=0.47
within:title=0.48 fromStart:-2=0.51 headline=0.53 within:og=0.64 like:address:3=0.64 h1Among:1=0.77 nearest:4=0.87
og=0.89 like:declared:3=0.99 like:declared:4=1 like:address:4=1.05`;

export const AUTHOR: string = `words:2=-1.23 fromStart:-6=-1.19 placed=-1.18 meta:twitter:creator=-1.09 fromHeading:0=-1.04 words:3=-0.98
fromHeading:6=-0.9 region:comments=-0.77 in:<li>=-0.75 fromStart:2=-0.73 declared:Organization=-0.69
fromHeading:5=-0.65 order:6=-0.64 in:<span>=-0.63 fromStart:5=-0.61 in:<ul>=-0.57 fromHeading:-2=-0.56 order:5=-0.56
order:4=-0.55 in:card=-0.54 words:4=-0.53 in:comment=-0.52 of:NewsArticle=-0.52 region:navigation=-0.52 capitals=-0.51
fromStart:6=-0.51 in:button=-0.49 in:review=-0.49 region:header=-0.47 in:<a>=-0.46 fromHeading:-5=-0.46 in:inner=-0.44
in:body=-0.43 fromHeading:-6=-0.43 in:mt=-0.42 fromStart:-5=-0.41 words:1=-0.4 region:main=-0.4 in:product=-0.4
in:none=-0.39 in:block=-0.39 in:nav=-0.38 in:content=-0.37 in:label=-0.37 marked:fn=-0.37 marked:url=-0.37
by:powered=-0.36 in:heading=-0.36 fromHeading:-4=-0.36 in:<h2>=-0.36 has:s=-0.36 in:title=-0.35 fromHeading:-1=-0.35
fromHeading:3=-0.35 in:display=-0.35 in:menu=-0.34 region:footer=-0.34 of:WebPage=-0.34 fromStart:1=-0.33 in:mb=-0.32
fromStart:4=-0.32 has:tax=-0.32 hidden=-0.31 in:xs=-0.3 region:control=-0.29 by:reviewed=-0.28 in:component=-0.28
in:summary=-0.28 in:message=-0.28 has:google=-0.27 region:promotion=-0.27 in:<div>=-0.26 in:js=-0.26 in:ai=-0.26
in:<button>=-0.25 in:column=-0.25 in:external=-0.25 in:link=-0.24 in:md=-0.24 in:btn=-0.24 in:cta=-0.24
in:<strong>=-0.24 in:intro=-0.24 by:shop=-0.24 in:stack=-0.23 has:tips=-0.23 in:tooltip=-0.23 in:bg=-0.23
marked:byline=-0.23 has:in=-0.22 has:com=-0.22 in:custom=-0.21 has:ai=-0.21 digits=-0.21 in:details=-0.21 has:to=-0.21
has:more=-0.21 in:sc=-0.21 has:jack=-0.21 by:sort=-0.21 in:item=-0.2 in:center=-0.2 order:3=-0.2 in:sm=-0.2
in:form=-0.2 has:free=-0.2 region:dialog=-0.2 in:border=-0.19 in:<label>=-0.19 has:our=-0.19 in:hide=-0.19
in:desktop=-0.19 in:ed=-0.19 in:root=-0.19 fromStart:-4=-0.18 has:content=-0.18 in:image=-0.18 in:wp=-0.18
in:authors=-0.18 in:fc=-0.18 in:white=-0.18 has:product=-0.18 in:id=-0.18 in:fs=-0.18 in:<tr>=-0.18 has:daniel=-0.18
in:typography=-0.18 in:rounded=-0.17 in:<article>=-0.17 in:inherit=-0.17 in:eyebrow=-0.17 has:review=-0.17
in:relative=-0.16 in:sub=-0.16 has:i=-0.16 in:<header>=-0.16 has:smart=-0.16 in:featured=-0.16 in:type=-0.15
in:mobile=-0.15 in:quote=-0.15 in:navigation=-0.15 in:headline=-0.15 has:reviews=-0.15 in:prose=-0.15 has:trial=-0.15
in:area=-0.15 has:design=-0.15 in:hero=-0.14 has:is=-0.14 has:us=-0.14 in:<form>=-0.14 in:widget=-0.14
in:dropdown=-0.14 has:all=-0.14 in:is=-0.14 in:hentry=-0.14 in:between=-0.14 has:contributors=-0.14 in:end=-0.14
has:pro=-0.14 has:article=-0.14 by:design=-0.13 has:for=-0.13 has:learn=-0.13 in:social=-0.13 has:this=-0.13
in:field=-0.13 in:all=-0.13 in:auto=-0.13 has:sign=-0.13 in:last=-0.13 has:blog=-0.13 in:<ol>=-0.13 in:detail=-0.13
has:university=-0.13 has:web=-0.13 has:inc=-0.13 in:scroll=-0.13 in:overflow=-0.12 in:hidden=-0.12 has:top=-0.12
in:byline=-0.12 in:<h1>=-0.12 in:caption=-0.12 in:modal=-0.12 in:sidebar=-0.12 in:standard=-0.12 in:listing=-0.12
in:copy=-0.12 fromStart:0=-0.12 in:slide=-0.12 in:filter=-0.12 in:bd=-0.12 has:tech=-0.12 by:browse=-0.12
in:elementor=-0.11 in:list=-0.11 has:name=-0.11 in:order=-0.11 by:the=-0.11 has:new=-0.11 in:left=-0.11 has:view=-0.11
has:contact=-0.11 in:single=-0.11 has:up=-0.11 in:clearfix=-0.11 in:right=-0.11 in:table=-0.11 in:absolute=-0.11
in:<footer>=-0.11 has:security=-0.11 in:<body>=-0.11 has:now=-0.1 in:ml=-0.1 in:break=-0.1 in:pb=-0.1 has:best=-0.1
has:privacy=-0.1 has:services=-0.1 has:de=-0.1 in:paragraph=-0.1 in:<section>=-0.1 in:transition=-0.1 has:it=-0.1
in:shadow=-0.1 has:shop=-0.1 has:get=-0.1 in:db=-0.1 in:to=-0.1 has:founder=-0.1 has:senior=-0.1 has:gear=-0.1
in:level=-0.09 in:<h3>=-0.09 in:underline=-0.09 has:home=-0.09 has:products=-0.09 in:secondary=-0.09 has:you=-0.09
has:from=-0.09 has:on=-0.09 in:margin=-0.09 in:normal=-0.09 in:tracking=-0.09 has:category=-0.09 in:new=-0.09
in:edit=-0.09 has:ryan=-0.09 has:about=-0.08 in:<figcaption>=-0.08 in:<nav>=-0.08 has:solutions=-0.08
has:editorial=-0.08 in:width=-0.08 in:default=-0.08 has:author=-0.08 has:m=-0.08 has:posts=-0.08 has:store=-0.08
has:staff=-0.08 in:desc=-0.08 in:brand=-0.08 has:news=-0.08 has:book=-0.08 has:with=-0.08 in:<main>=-0.08
has:latest=-0.08 has:one=-0.08 has:read=-0.08 has:request=-0.08 has:air=-0.08 has:app=-0.08 in:filled=-0.08
has:silver=-0.08 has:richard=-0.08 in:submenu=-0.07 has:a=-0.07 has:page=-0.07 in:commentform=-0.07 in:category=-0.07
in:login=-0.07 in:group=-0.07 in:navbar=-0.07 has:of=-0.07 in:container=-0.07 has:an=-0.07 in:status=-0.07
in:rich=-0.07 in:bc=-0.07 in:in=-0.07 in:buttons=-0.07 in:tab=-0.07 has:power=-0.07 in:padding=-0.07 in:span=-0.07
has:marketing=-0.07 has:that=-0.07 region:related=-0.07 in:subnav=-0.07 by:used=-0.07 in:event=-0.07 in:badge=-0.07
has:g=-0.07 in:min=-0.06 in:pr=-0.06 in:nowrap=-0.06 in:active=-0.06 in:lg=-0.06 has:open=-0.06 in:large=-0.06
in:<figure>=-0.06 in:li=-0.06 in:breadcrumbs=-0.06 in:links=-0.06 in:style=-0.06 has:business=-0.06 has:log=-0.06
in:select=-0.06 has:show=-0.06 has:started=-0.06 has:training=-0.06 in:vertical=-0.06 marked:article=-0.06
by:provided=-0.06 has:demo=-0.06 in:dialog=-0.06 has:key=-0.06 in:your=-0.06 has:gold=-0.06 has:bluesky=-0.06
has:united=-0.06 has:states=-0.06 in:presentation=-0.06 in:sticky=-0.06 has:5=-0.06 in:filters=-0.06 in:solid=-0.06
in:home=-0.06 in:moderator=-0.06 marked:moderator=-0.06 in:selected=-0.06 in:on=-0.05 site=-0.05 in:styled=-0.05
has:guides=-0.05 in:get=-0.05 has:policy=-0.05 has:photo=-0.05 has:and=-0.05 has:email=-0.05 has:industry=-0.05
has:help=-0.05 has:seo=-0.05 in:toggle=-0.05 has:apply=-0.05 has:no=-0.05 in:gray=-0.05 has:management=-0.05
has:type=-0.05 in:show=-0.05 in:black=-0.05 has:see=-0.05 in:<tbody>=-0.05 has:featured=-0.05 in:anchor=-0.05
in:as=-0.05 in:green=-0.05 has:only=-0.05 in:background=-0.05 has:10=-0.05 in:<html>=-0.05 has:4=-0.05
in:subtitle=-0.05 in:dynamic=-0.05 has:terms=-0.05 has:writer=-0.04 in:whitespace=-0.04 has:your=-0.04 in:cat=-0.04
has:as=-0.04 has:may=-0.04 in:not=-0.04 in:<b>=-0.04 has:program=-0.04 in:tag=-0.04 has:tools=-0.04 has:full=-0.04
in:pointer=-0.04 by:edited=-0.04 has:software=-0.04 in:us=-0.04 in:transparent=-0.04 has:group=-0.04
has:cybersecurity=-0.04 in:toc=-0.04 has:price=-0.04 in:be=-0.04 has:login=-0.04 has:profile=-0.04 in:data=-0.04
has:guide=-0.04 has:features=-0.04 has:learning=-0.04 has:blue=-0.04 has:my=-0.04 has:social=-0.04 has:data=-0.04
in:jc=-0.04 has:says=-0.04 has:account=-0.04 has:we=-0.04 has:can=-0.04 has:q=-0.04 in:ring=-0.04 in:sort=-0.04
has:course=-0.03 has:consulting=-0.03 in:overlay=-0.03 has:insights=-0.03 in:breadcrumb=-0.03 marked:vcard=-0.03
has:search=-0.03 in:duration=-0.03 has:out=-0.03 in:menuitem=-0.03 in:img=-0.03 in:light=-0.03 has:media=-0.03
has:size=-0.03 has:brand=-0.03 in:<fieldset>=-0.03 in:child=-0.03 in:red=-0.03 has:ask=-0.03 in:aside=-0.03 has:k=-0.03
has:day=-0.03 by:designed=-0.03 in:editor=0.03 in:tablet=0.03 in:box=0.04 has:cloud=0.04 in:username=0.04 in:the=0.04
in:theme=0.04 has:editor=0.04 marked:entry=0.04 in:format=0.04 in:about=0.04 in:divider=0.04 in:inside=0.04
of:Comment=0.04 marked:nofollow=0.04 in:open=0.05 in:element=0.05 has:the=0.05 in:bar=0.05 in:max=0.05 has:michael=0.05
in:bylines=0.05 in:mr=0.05 in:module=0.05 in:user=0.05 in:listitem=0.05 in:object=0.06 in:with=0.06 marked:text=0.06
in:post=0.06 in:col=0.06 in:search=0.06 in:dark=0.06 in:action=0.06 has:ben=0.06 order:2=0.07 in:full=0.07 in:py=0.07
in:fn=0.07 in:icon=0.07 marked:icon=0.07 marked:list=0.07 marked:type=0.07 in:align=0.07 has:james=0.07 in:cols=0.07
has:matt=0.07 has:hr=0.07 marked:item=0.08 in:size=0.08 in:comp=0.08 in:space=0.08 in:my=0.08 in:height=0.08
in:spacing=0.08 in:one=0.08 has:forums=0.08 in:<dl>=0.08 marked:link=0.09 in:ms=0.09 in:primary=0.09 in:panel=0.09
in:for=0.09 in:url=0.09 in:node=0.09 has:care=0.09 has:c=0.09 in:<dt>=0.09 in:header=0.1 in:line=0.1 in:html=0.1
has:studio=0.1 in:publish=0.1 in:blue=0.1 in:mx=0.1 in:collection=0.1 has:mike=0.1 in:topic=0.1 in:tight=0.1
has:mark=0.1 in:el=0.1 has:case=0.11 in:page=0.11 in:row=0.11 in:site=0.11 has:chris=0.11 has:center=0.11
has:david=0.11 marked:creator=0.11 in:crawler=0.11 region:undefined=0.12 in:small=0.12 has:mc=0.12 in:share=0.12
marked:info=0.13 in:div=0.13 in:only=0.13 in:medium=0.13 has:sarah=0.13 in:ee=0.13 in:children=0.14 in:info=0.14
in:color=0.14 in:regular=0.14 has:dr=0.14 in:<em>=0.14 has:service=0.14 in:head=0.14 has:emily=0.14 has:john=0.14
has:j=0.14 has:travel=0.15 in:profile=0.15 in:layout=0.15 in:no=0.16 has:online=0.16 in:styles=0.16 in:offset=0.16
in:avatar=0.16 has:b=0.16 marked:elementor=0.17 in:bf=0.18 has:r=0.18 has:andrew=0.19 has:by=0.19 in:copyright=0.19
in:grow=0.19 in:pt=0.2 has:d=0.2 has:lauren=0.2 in:dd=0.2 marked:author=0.21 in:focus=0.21 has:paul=0.21
in:description=0.22 in:current=0.22 in:has=0.24 in:justify=0.24 has:t=0.24 in:decoration=0.24 in:main=0.25
in:leading=0.25 in:section=0.26 has:expert=0.26 in:start=0.26 in:bio=0.27 in:view=0.28 in:bullet=0.28 of:Article=0.29
in:wrap=0.29 has:team=0.3 in:date=0.3 in:text=0.31 in:meta=0.31 in:entry=0.31 in:weight=0.31 region:aside=0.32
marked:u=0.34 in:concealed=0.34 marked:concealed=0.34 fromStart:-3=0.35 marked:post=0.35 in:xl=0.35 in:attribution=0.35
in:flex=0.36 in:name=0.39 in:<p>=0.42 has:kim=0.42 in:items=0.43 marked:username=0.43 in:inline=0.44
meta:article:author=0.44 comma=0.45 fromHeading:-3=0.45 marked:name=0.47 in:font=0.47 fromStart:-1=0.5 in:semibold=0.5
order:0=0.51 in:article=0.51 fromStart:-2=0.54 order:1=0.55 by:2025=0.55 by:posted=0.56 bare=0.57 in:gap=0.57
named=0.58 in:blog=0.58 in:wrapper=0.58 placedAgain=0.61 of:Question=0.63 declared:Person=0.69 marked=0.73
of:BlogPosting=0.74 by=0.76 in:author=0.9 by:=0.98 by:written=1.03 afterBy=1.24 declared=1.3 none=1.34 meta:author=1.34
profile=1.4 fromHeading:1=1.46 meta=1.48 of:DiscussionForumPosting=1.48`;

export const DATE: string = `label:date=-1.37 fromHeading:6=-1.13 meta:modified=-0.95 hidden=-0.86 label:your=-0.84 fromStart:3=-0.82
fromStart:5=-0.7 fromStart:2=-0.66 fromHeading:-4=-0.61 fromStart:1=-0.6 fromStart:4=-0.6 fromHeading:5=-0.56
in:<ul>=-0.55 in:row=-0.54 in:mobile=-0.53 in:<li>=-0.51 fromStart:6=-0.5 in:entry=-0.5 beside:4=-0.49
fromHeading:-6=-0.46 in:image=-0.45 region:header=-0.44 in:js=-0.44 latest=-0.4 in:review=-0.39 in:message=-0.38
meta:updated=-0.37 fromStart:-6=-0.37 region:footer=-0.36 label:thu=-0.36 in:date=-0.33 in:last=-0.33
fromHeading:-3=-0.33 in:mb=-0.32 label:last=-0.32 order:4=-0.31 in:justify=-0.31 rivalOf:datePublished=-0.29
fromHeading:4=-0.29 dateCreated:article=-0.29 label:2=-0.29 label:for=-0.28 in:<a>=-0.27 in:card=-0.27 order:5=-0.27
in:space=-0.27 in:info=-0.26 in:center=-0.26 label:team=-0.26 order:3=-0.25 in:container=-0.25 in:title=-0.25
in:margin=-0.24 label:is=-0.24 in:left=-0.24 in:on=-0.23 in:<div>=-0.22 label:the=-0.22 in:xs=-0.22 fromHeading:3=-0.22
in:fs=-0.22 in:user=-0.22 datePublished:other=-0.21 dateModified:other=-0.21 in:link=-0.21 label:from=-0.21
in:white=-0.21 in:is=-0.21 placed=-0.2 label:12=-0.19 in:box=-0.19 in:grid=-0.18 in:align=-0.18 region:comments=-0.17
in:label=-0.17 in:footer=-0.17 in:<footer>=-0.17 in:block=-0.16 label:2025=-0.16 in:<ol>=-0.16 meta:og=-0.15
in:item=-0.14 in:status=-0.14 label:of=-0.14 in:body=-0.14 in:wp=-0.14 in:name=-0.14 label:11=-0.14 in:single=-0.13
label:wed=-0.13 in:base=-0.12 in:comment=-0.12 label:16=-0.11 in:section=-0.11 in:<dd>=-0.11 in:<dl>=-0.11
datePublished=-0.1 region:main=-0.1 in:updated=-0.1 in:bottom=-0.1 in:between=-0.1 label:6=-0.1 in:hentry=-0.09
in:page=-0.09 label:4=-0.09 in:metadata=-0.08 in:nowrap=-0.08 in:hide=-0.08 label:joined=-0.08 in:pairs=-0.08
in:justified=-0.08 in:extras=-0.08 beside:3=-0.07 in:<section>=-0.07 in:hover=-0.06 label:more=-0.06 in:column=-0.06
in:gray=-0.06 in:to=-0.06 in:news=-0.06 written=-0.05 order:2=-0.05 in:field=-0.05 label:blog=-0.05 label:8=-0.05
label:with=-0.05 fromHeading:-2=-0.04 in:lg=-0.04 in:module=-0.04 label:this=-0.04 in:px=-0.03 in:node=-0.03
in:col=-0.03 in:description=0.04 in:wrapper=0.04 in:width=0.04 in:with=0.04 label:you=0.04 in:<article>=0.05
in:standard=0.05 beside:5=0.05 in:display=0.05 in:url=0.05 in:<time>=0.06 in:content=0.06 in:flex=0.06 in:max=0.06
in:hidden=0.06 in:top=0.07 label:in=0.07 in:fw=0.07 in:repeater=0.08 in:inner=0.08 in:black=0.08 in:light=0.08
in:start=0.08 region:navigation=0.09 in:has=0.09 label:7=0.09 label:it=0.09 label:updated=0.1 dateCreated=0.1
in:links=0.1 in:pr=0.11 in:byline=0.11 in:mr=0.11 in:text=0.12 in:color=0.12 in:pb=0.12 in:relative=0.13 in:gap=0.13
in:bc=0.14 in:size=0.14 in:datetime=0.14 label:3=0.14 in:bb=0.14 beside:1=0.15 in:md=0.15 in:grow=0.15 in:and=0.15
in:font=0.16 in:css=0.16 in:time=0.16 in:pt=0.16 label:posted=0.17 in:bg=0.17 in:dark=0.17 meta=0.18 label:sat=0.18
in:secondary=0.18 in:<span>=0.19 in:my=0.19 in:default=0.2 in:elementor=0.21 in:py=0.21 in:items=0.21 in:publish=0.22
label:2026=0.22 in:full=0.23 in:article=0.23 fromStart:-5=0.23 in:medium=0.23 in:published=0.24 in:pub=0.25
meta:time=0.26 in:mx=0.26 in:post=0.27 label:on=0.27 in:xl=0.28 label:edited=0.28 in:auto=0.29 in:sm=0.29 in:<p>=0.31
in:min=0.32 region:promotion=0.32 in:concealed=0.35 region:aside=0.38 label:s=0.38 in:wrap=0.39 in:layout=0.41
beside:2=0.44 in:clearfix=0.46 label:says=0.46 order:1=0.47 fromHeading:-1=0.47 label:5=0.5 meta:date=0.51
label:and=0.52 in:hero=0.53 in:blog=0.58 label:by=0.61 label:1=0.61 meta:article=0.62 earliest=0.66 beside:0=0.68
in:dt=0.68 fromStart:-4=0.73 in:author=0.74 fromStart:-3=0.75 time=0.76 fromStart:-1=0.79 fromHeading:2=0.86
in:main=0.94 dateModified:article=1 address=1.06 fromStart:-2=1.1 fromHeading:1=1.17 datePublished:article=1.2
order:0=1.36 label:published=1.47 meta:published=2.01 none=2.18`;
